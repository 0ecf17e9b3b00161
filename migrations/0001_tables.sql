CREATE TABLE "discrepancies" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"status" text NOT NULL,
	"medicine_id" uuid NOT NULL,
	"batch" text,
	"stock_batch_id" uuid NOT NULL,
	"line_id" uuid NOT NULL,
	"quantity" bigint NOT NULL,
	"opened_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "discrepancies_kind_known" CHECK (kind in ('overdraw', 'loss', 'short-transfer')),
	CONSTRAINT "discrepancies_status_known" CHECK (status in ('open', 'investigating', 'resolved', 'reported'))
);
--> statement-breakpoint
ALTER TABLE "discrepancies" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "discrepancy_steps" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"discrepancy_id" uuid NOT NULL,
	"status" text NOT NULL,
	"note" text NOT NULL,
	"author_id" uuid NOT NULL,
	"author_name" text NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	"adjustment" bigint,
	CONSTRAINT "discrepancy_steps_status_known" CHECK (status in ('open', 'investigating', 'resolved', 'reported'))
);
--> statement-breakpoint
ALTER TABLE "discrepancy_steps" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "drugbook_settings" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"witness_for_s_4" boolean NOT NULL,
	"completed_at" timestamp (3) with time zone,
	"completed_by_name" text,
	CONSTRAINT "drugbook_settings_one_per_clinic" CHECK (id = clinic_id)
);
--> statement-breakpoint
ALTER TABLE "drugbook_settings" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "medicines" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"name" text NOT NULL,
	"ingredient" text NOT NULL,
	"brand" text NOT NULL,
	"form" text NOT NULL,
	"strength" text NOT NULL,
	"schedule" text NOT NULL,
	"unit" text NOT NULL,
	"usual_max_dose" bigint,
	CONSTRAINT "medicines_schedule_known" CHECK (schedule in ('S2', 'S3', 'S4', 'S8', 'unscheduled')),
	CONSTRAINT "medicines_unit_known" CHECK (unit in ('units', 'mL', 'mg', 'g', 'vials', 'ampoules', 'tablets'))
);
--> statement-breakpoint
ALTER TABLE "medicines" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "prescribers" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"name" text NOT NULL,
	"ahpra_number" text,
	"phone" text,
	"active" boolean NOT NULL
);
--> statement-breakpoint
ALTER TABLE "prescribers" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "register_lines" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"register_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"type" text NOT NULL,
	"medicine_id" uuid NOT NULL,
	"medicine_name" text NOT NULL,
	"unit" text NOT NULL,
	"stock_batch_id" uuid NOT NULL,
	"batch" text,
	"expiry" date,
	"quantity" bigint NOT NULL,
	"balance" bigint NOT NULL,
	"batch_balance" bigint NOT NULL,
	"occurred_at" timestamp (3) with time zone NOT NULL,
	"recorded_at" timestamp (3) with time zone NOT NULL,
	"late" boolean NOT NULL,
	"operator_id" uuid NOT NULL,
	"operator_name" text NOT NULL,
	"witness_id" uuid,
	"witness_name" text,
	"witness_confirmed" boolean NOT NULL,
	"patient_id" uuid,
	"patient_name" text,
	"prescriber_id" uuid,
	"prescriber_user_id" uuid,
	"prescriber_name" text,
	"script" text,
	"reason" text,
	"counterparty" text,
	"invoice" text,
	"unit_cost_cents" integer,
	"transfer_id" uuid,
	"reverses_id" uuid,
	"replaces_id" uuid,
	"flags" text[] NOT NULL,
	"hash" text NOT NULL,
	CONSTRAINT "register_lines_reversesId_unique" UNIQUE("reverses_id"),
	CONSTRAINT "register_lines_registerId_number_unique" UNIQUE("register_id","number"),
	CONSTRAINT "register_lines_type_known" CHECK (type in ('opening', 'received', 'administered', 'discarded', 'transfer', 'returned', 'lost', 'adjustment', 'reversal')),
	CONSTRAINT "register_lines_move_stock" CHECK (quantity <> 0),
	CONSTRAINT "register_lines_reversal_names_its_line" CHECK ((type = 'reversal') = (reverses_id is not null)),
	CONSTRAINT "register_lines_dose_names_its_patient" CHECK (type <> 'administered' or patient_id is not null)
);
--> statement-breakpoint
ALTER TABLE "register_lines" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "registers" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"medicine_id" uuid NOT NULL,
	"balance" bigint NOT NULL,
	"line_count" integer NOT NULL,
	"active" boolean NOT NULL,
	CONSTRAINT "registers_clinicId_medicineId_unique" UNIQUE("clinic_id","medicine_id")
);
--> statement-breakpoint
ALTER TABLE "registers" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "stock_batches" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"medicine_id" uuid NOT NULL,
	"batch" text,
	"expiry" date,
	"balance" bigint NOT NULL,
	"unit_cost_cents" integer,
	"has_opening" boolean NOT NULL
);
--> statement-breakpoint
ALTER TABLE "stock_batches" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "transfers" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"from_clinic_id" uuid NOT NULL,
	"to_clinic_id" uuid NOT NULL,
	"medicine_id" uuid NOT NULL,
	"batch" text,
	"expiry" date,
	"quantity" bigint NOT NULL,
	"unit_cost_cents" integer,
	"status" text NOT NULL,
	"sent_at" timestamp (3) with time zone NOT NULL,
	"sent_by_name" text NOT NULL,
	"received_quantity" bigint,
	"closed_at" timestamp (3) with time zone,
	CONSTRAINT "transfers_status_known" CHECK (status in ('in-transit', 'received', 'cancelled')),
	CONSTRAINT "transfers_quantities" CHECK (quantity > 0 and received_quantity between 0 and quantity),
	CONSTRAINT "transfers_between_two_clinics" CHECK (from_clinic_id <> to_clinic_id)
);
--> statement-breakpoint
ALTER TABLE "transfers" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "feature_flags" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"key" text NOT NULL,
	"enabled" boolean NOT NULL,
	CONSTRAINT "feature_flags_key_unique" UNIQUE("key")
);
--> statement-breakpoint
ALTER TABLE "feature_flags" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "patients" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"given_name" text NOT NULL,
	"family_name" text NOT NULL,
	"date_of_birth" date NOT NULL,
	"phone" text,
	"allergy_status" text NOT NULL,
	"allergies" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"archived_at" timestamp (3) with time zone,
	CONSTRAINT "patients_allergy_status_known" CHECK (allergy_status in ('recorded', 'none-known', 'not-asked'))
);
--> statement-breakpoint
ALTER TABLE "patients" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "audit_log" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "audit_log_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"at" timestamp (3) with time zone NOT NULL,
	"organisation_id" uuid NOT NULL,
	"clinic_id" uuid,
	"actor_id" uuid NOT NULL,
	"action" text NOT NULL,
	"record_id" uuid,
	"detail" jsonb
);
--> statement-breakpoint
ALTER TABLE "audit_log" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "credentials" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"password_hash" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "device_clinics" (
	"organisation_id" uuid NOT NULL,
	"clinic_id" uuid NOT NULL,
	"device_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "device_clinics_clinic_id_device_id_user_id_pk" PRIMARY KEY("clinic_id","device_id","user_id")
);
--> statement-breakpoint
ALTER TABLE "device_clinics" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "device_grants" (
	"hash" text PRIMARY KEY NOT NULL,
	"device_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"revoked_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "devices" (
	"id" uuid PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"last_contact_at" timestamp (3) with time zone NOT NULL,
	"unsent" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "failed_attempts" (
	"key" text PRIMARY KEY NOT NULL,
	"count" integer NOT NULL,
	"resets_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "session_tokens" (
	"hash" text PRIMARY KEY NOT NULL,
	"session_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"generation" integer NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "session_tokens_kind_known" CHECK (kind in ('access', 'refresh'))
);
--> statement-breakpoint
CREATE TABLE "sessions" (
	"id" uuid PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL,
	"device_id" uuid,
	"remembered" boolean NOT NULL,
	"started_at" timestamp (3) with time zone NOT NULL,
	"ended_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "receipts" (
	"id" uuid NOT NULL,
	"organisation_id" uuid NOT NULL,
	"operation_id" uuid,
	"fingerprint" text NOT NULL,
	"clinic_id" uuid,
	"device_id" uuid,
	"sequence" bigint,
	"author_id" uuid NOT NULL,
	"command" text,
	"status" text NOT NULL,
	"notes" jsonb NOT NULL,
	"version" bigint NOT NULL,
	"saved_at" timestamp (3) with time zone NOT NULL,
	"received_at" timestamp (3) with time zone NOT NULL,
	"summary" text,
	"raw" text,
	"waiting_for" uuid,
	"retry_due" boolean DEFAULT false NOT NULL,
	"reviewed_by_id" uuid,
	"reviewed_by_name" text,
	"reviewed_at" timestamp (3) with time zone,
	"review_note" text,
	CONSTRAINT "receipts_id_organisation_id_pk" PRIMARY KEY("id","organisation_id"),
	CONSTRAINT "receipts_status_known" CHECK (status in ('applied', 'flagged', 'held', 'dismissed'))
);
--> statement-breakpoint
ALTER TABLE "receipts" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "sync_counters" (
	"organisation_id" uuid PRIMARY KEY NOT NULL,
	"version" bigint NOT NULL,
	"tag" uuid
);
--> statement-breakpoint
ALTER TABLE "sync_counters" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "sync_history" (
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"tag" uuid NOT NULL,
	CONSTRAINT "sync_history_organisation_id_version_pk" PRIMARY KEY("organisation_id","version")
);
--> statement-breakpoint
ALTER TABLE "sync_history" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "admin_roles" (
	"id" uuid PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"permissions" text[] DEFAULT '{}' NOT NULL,
	CONSTRAINT "admin_roles_name_unique" UNIQUE("name")
);
--> statement-breakpoint
CREATE TABLE "clinic_associations" (
	"organisation_id" uuid NOT NULL,
	"clinic_id" uuid NOT NULL,
	CONSTRAINT "clinic_associations_organisation_id_clinic_id_pk" PRIMARY KEY("organisation_id","clinic_id")
);
--> statement-breakpoint
ALTER TABLE "clinic_associations" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "clinic_staff" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"active" boolean DEFAULT true NOT NULL,
	CONSTRAINT "clinic_staff_userId_clinicId_unique" UNIQUE("user_id","clinic_id")
);
--> statement-breakpoint
ALTER TABLE "clinic_staff" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "clinics" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"name" text NOT NULL,
	"state" text NOT NULL,
	"time_zone" text NOT NULL,
	"position" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "clinics_state_known" CHECK (state in ('ACT', 'NSW', 'NT', 'QLD', 'SA', 'TAS', 'VIC', 'WA'))
);
--> statement-breakpoint
ALTER TABLE "clinics" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "memberships" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"role" text NOT NULL,
	"permissions" text[] DEFAULT '{}' NOT NULL,
	"admin_role_id" uuid,
	"started_at" timestamp (3) with time zone NOT NULL,
	"ended_at" timestamp (3) with time zone,
	CONSTRAINT "memberships_role_known" CHECK (role in ('superAdmin', 'admin', 'orgOwner', 'franchise', 'subFranchise', 'doctorClinic', 'dermaSpecialist', 'clinic', 'subClinic', 'doctor', 'nurse', 'basic', 'supplier')),
	CONSTRAINT "memberships_admins_on_platform" CHECK ((role in ('superAdmin', 'admin')) = (organisation_id = '00000000-0000-4000-8000-000000000001'))
);
--> statement-breakpoint
ALTER TABLE "memberships" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "organisations" (
	"id" uuid PRIMARY KEY NOT NULL,
	"kind" text NOT NULL,
	"name" text NOT NULL,
	"is_analytics_enabled" boolean DEFAULT false NOT NULL,
	CONSTRAINT "organisations_kind_known" CHECK (kind in ('platform', 'organisation', 'franchise', 'doctor-clinic', 'derma-specialist'))
);
--> statement-breakpoint
ALTER TABLE "organisations" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "users" (
	"id" uuid PRIMARY KEY NOT NULL,
	"email" text NOT NULL,
	"first_name" text NOT NULL,
	"last_name" text NOT NULL,
	"user_type" text NOT NULL,
	"profession" text,
	"profession_verified_at" timestamp (3) with time zone,
	"is_medical_person" boolean DEFAULT false NOT NULL,
	"is_profile_completed" boolean DEFAULT false NOT NULL,
	"disabled_at" timestamp (3) with time zone,
	CONSTRAINT "users_email_unique" UNIQUE("email"),
	CONSTRAINT "users_email_lower_case" CHECK (email = lower(email)),
	CONSTRAINT "users_user_type_known" CHECK (user_type in ('superAdmin', 'admin', 'orgOwner', 'franchise', 'subFranchise', 'doctorClinic', 'dermaSpecialist', 'clinic', 'subClinic', 'doctor', 'nurse', 'basic', 'supplier')),
	CONSTRAINT "users_profession_known" CHECK (profession in ('nurse', 'nurse-practitioner', 'doctor'))
);
--> statement-breakpoint
ALTER TABLE "discrepancies" ADD CONSTRAINT "discrepancies_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "discrepancies" ADD CONSTRAINT "discrepancies_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "discrepancies" ADD CONSTRAINT "discrepancies_medicine_id_medicines_id_fk" FOREIGN KEY ("medicine_id") REFERENCES "public"."medicines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "discrepancies" ADD CONSTRAINT "discrepancies_stock_batch_id_stock_batches_id_fk" FOREIGN KEY ("stock_batch_id") REFERENCES "public"."stock_batches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "discrepancies" ADD CONSTRAINT "discrepancies_line_id_register_lines_id_fk" FOREIGN KEY ("line_id") REFERENCES "public"."register_lines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "discrepancy_steps" ADD CONSTRAINT "discrepancy_steps_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "discrepancy_steps" ADD CONSTRAINT "discrepancy_steps_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "discrepancy_steps" ADD CONSTRAINT "discrepancy_steps_discrepancy_id_discrepancies_id_fk" FOREIGN KEY ("discrepancy_id") REFERENCES "public"."discrepancies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "discrepancy_steps" ADD CONSTRAINT "discrepancy_steps_author_id_users_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "drugbook_settings" ADD CONSTRAINT "drugbook_settings_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "drugbook_settings" ADD CONSTRAINT "drugbook_settings_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "medicines" ADD CONSTRAINT "medicines_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "prescribers" ADD CONSTRAINT "prescribers_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "prescribers" ADD CONSTRAINT "prescribers_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "register_lines" ADD CONSTRAINT "register_lines_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "register_lines" ADD CONSTRAINT "register_lines_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "register_lines" ADD CONSTRAINT "register_lines_register_id_registers_id_fk" FOREIGN KEY ("register_id") REFERENCES "public"."registers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "register_lines" ADD CONSTRAINT "register_lines_medicine_id_medicines_id_fk" FOREIGN KEY ("medicine_id") REFERENCES "public"."medicines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "register_lines" ADD CONSTRAINT "register_lines_stock_batch_id_stock_batches_id_fk" FOREIGN KEY ("stock_batch_id") REFERENCES "public"."stock_batches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "register_lines" ADD CONSTRAINT "register_lines_operator_id_users_id_fk" FOREIGN KEY ("operator_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "register_lines" ADD CONSTRAINT "register_lines_witness_id_users_id_fk" FOREIGN KEY ("witness_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "register_lines" ADD CONSTRAINT "register_lines_patient_id_patients_id_fk" FOREIGN KEY ("patient_id") REFERENCES "public"."patients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "register_lines" ADD CONSTRAINT "register_lines_prescriber_id_prescribers_id_fk" FOREIGN KEY ("prescriber_id") REFERENCES "public"."prescribers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "register_lines" ADD CONSTRAINT "register_lines_prescriber_user_id_users_id_fk" FOREIGN KEY ("prescriber_user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "register_lines" ADD CONSTRAINT "register_lines_transfer_id_transfers_id_fk" FOREIGN KEY ("transfer_id") REFERENCES "public"."transfers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "register_lines" ADD CONSTRAINT "register_lines_reverses_id_register_lines_id_fk" FOREIGN KEY ("reverses_id") REFERENCES "public"."register_lines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "register_lines" ADD CONSTRAINT "register_lines_replaces_id_register_lines_id_fk" FOREIGN KEY ("replaces_id") REFERENCES "public"."register_lines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "registers" ADD CONSTRAINT "registers_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "registers" ADD CONSTRAINT "registers_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "registers" ADD CONSTRAINT "registers_medicine_id_medicines_id_fk" FOREIGN KEY ("medicine_id") REFERENCES "public"."medicines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stock_batches" ADD CONSTRAINT "stock_batches_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stock_batches" ADD CONSTRAINT "stock_batches_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stock_batches" ADD CONSTRAINT "stock_batches_medicine_id_medicines_id_fk" FOREIGN KEY ("medicine_id") REFERENCES "public"."medicines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "transfers" ADD CONSTRAINT "transfers_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "transfers" ADD CONSTRAINT "transfers_from_clinic_id_clinics_id_fk" FOREIGN KEY ("from_clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "transfers" ADD CONSTRAINT "transfers_to_clinic_id_clinics_id_fk" FOREIGN KEY ("to_clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "transfers" ADD CONSTRAINT "transfers_medicine_id_medicines_id_fk" FOREIGN KEY ("medicine_id") REFERENCES "public"."medicines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "feature_flags" ADD CONSTRAINT "feature_flags_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "patients" ADD CONSTRAINT "patients_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "patients" ADD CONSTRAINT "patients_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "credentials" ADD CONSTRAINT "credentials_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "device_clinics" ADD CONSTRAINT "device_clinics_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "device_clinics" ADD CONSTRAINT "device_clinics_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "device_clinics" ADD CONSTRAINT "device_clinics_device_id_devices_id_fk" FOREIGN KEY ("device_id") REFERENCES "public"."devices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "device_clinics" ADD CONSTRAINT "device_clinics_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "device_grants" ADD CONSTRAINT "device_grants_device_id_devices_id_fk" FOREIGN KEY ("device_id") REFERENCES "public"."devices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "device_grants" ADD CONSTRAINT "device_grants_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "session_tokens" ADD CONSTRAINT "session_tokens_session_id_sessions_id_fk" FOREIGN KEY ("session_id") REFERENCES "public"."sessions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_device_id_devices_id_fk" FOREIGN KEY ("device_id") REFERENCES "public"."devices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "receipts" ADD CONSTRAINT "receipts_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "receipts" ADD CONSTRAINT "receipts_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "receipts" ADD CONSTRAINT "receipts_device_id_devices_id_fk" FOREIGN KEY ("device_id") REFERENCES "public"."devices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "receipts" ADD CONSTRAINT "receipts_author_id_users_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "receipts" ADD CONSTRAINT "receipts_reviewed_by_id_users_id_fk" FOREIGN KEY ("reviewed_by_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sync_counters" ADD CONSTRAINT "sync_counters_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sync_history" ADD CONSTRAINT "sync_history_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "clinic_associations" ADD CONSTRAINT "clinic_associations_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "clinic_associations" ADD CONSTRAINT "clinic_associations_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "clinic_staff" ADD CONSTRAINT "clinic_staff_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "clinic_staff" ADD CONSTRAINT "clinic_staff_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "clinic_staff" ADD CONSTRAINT "clinic_staff_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "clinics" ADD CONSTRAINT "clinics_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "memberships" ADD CONSTRAINT "memberships_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "memberships" ADD CONSTRAINT "memberships_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "memberships" ADD CONSTRAINT "memberships_admin_role_id_admin_roles_id_fk" FOREIGN KEY ("admin_role_id") REFERENCES "public"."admin_roles"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "discrepancies_clinic_id_version_index" ON "discrepancies" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "discrepancies_stock_batch_id_index" ON "discrepancies" USING btree ("stock_batch_id");--> statement-breakpoint
CREATE INDEX "discrepancy_steps_clinic_id_version_index" ON "discrepancy_steps" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "discrepancy_steps_discrepancy_id_index" ON "discrepancy_steps" USING btree ("discrepancy_id");--> statement-breakpoint
CREATE INDEX "drugbook_settings_clinic_id_version_index" ON "drugbook_settings" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "medicines_organisation_id_version_index" ON "medicines" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "prescribers_clinic_id_version_index" ON "prescribers" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "register_lines_clinic_id_version_index" ON "register_lines" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "register_lines_register_id_occurred_at_index" ON "register_lines" USING btree ("register_id","occurred_at");--> statement-breakpoint
CREATE INDEX "register_lines_clinic_id_occurred_at_index" ON "register_lines" USING btree ("clinic_id","occurred_at");--> statement-breakpoint
CREATE INDEX "stock_batches_clinic_id_medicine_id_index" ON "stock_batches" USING btree ("clinic_id","medicine_id");--> statement-breakpoint
CREATE INDEX "transfers_from_clinic_id_version_index" ON "transfers" USING btree ("from_clinic_id","version");--> statement-breakpoint
CREATE INDEX "transfers_to_clinic_id_version_index" ON "transfers" USING btree ("to_clinic_id","version");--> statement-breakpoint
CREATE INDEX "patients_organisation_id_version_index" ON "patients" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "patients_date_of_birth_index" ON "patients" USING btree ("date_of_birth");--> statement-breakpoint
CREATE INDEX "audit_log_organisation_id_at_index" ON "audit_log" USING btree ("organisation_id","at");--> statement-breakpoint
CREATE INDEX "device_grants_device_id_user_id_index" ON "device_grants" USING btree ("device_id","user_id");--> statement-breakpoint
CREATE INDEX "failed_attempts_resets_at_index" ON "failed_attempts" USING btree ("resets_at");--> statement-breakpoint
CREATE INDEX "session_tokens_session_id_index" ON "session_tokens" USING btree ("session_id");--> statement-breakpoint
CREATE INDEX "session_tokens_expires_at_index" ON "session_tokens" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "sessions_user_id_index" ON "sessions" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "sessions_device_id_index" ON "sessions" USING btree ("device_id");--> statement-breakpoint
CREATE INDEX "receipts_device_id_sequence_index" ON "receipts" USING btree ("device_id","sequence");--> statement-breakpoint
CREATE INDEX "receipts_to_review" ON "receipts" USING btree ("organisation_id","status","received_at") WHERE summary is not null;--> statement-breakpoint
CREATE INDEX "receipts_waiting" ON "receipts" USING btree ("organisation_id") WHERE waiting_for is not null;--> statement-breakpoint
CREATE INDEX "clinic_staff_clinic_id_version_index" ON "clinic_staff" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "clinics_organisation_id_version_index" ON "clinics" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "memberships_user_id_index" ON "memberships" USING btree ("user_id");--> statement-breakpoint
CREATE UNIQUE INDEX "memberships_one_current" ON "memberships" USING btree ("organisation_id","user_id") WHERE ended_at is null;--> statement-breakpoint
CREATE POLICY "tenant" ON "discrepancies" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "discrepancy_steps" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "drugbook_settings" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "medicines" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "medicines" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "prescribers" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "register_lines" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "registers" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "stock_batches" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "transfers" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "feature_flags" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "feature_flags" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "patients" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "audit_log" AS PERMISSIVE FOR SELECT TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "append" ON "audit_log" AS PERMISSIVE FOR INSERT TO public WITH CHECK (true);--> statement-breakpoint
CREATE POLICY "tenant" ON "device_clinics" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "receipts" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "sync_counters" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "sync_history" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "clinic_associations" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "clinic_staff" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "clinics" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "memberships" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "organisations" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or id = any ((select current_tenants())::uuid[]));