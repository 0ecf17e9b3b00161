CREATE TABLE "compliance_cadences" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"every_months" integer NOT NULL,
	"due_day" integer NOT NULL,
	"remind_days_before" integer NOT NULL,
	CONSTRAINT "compliance_cadences_possible" CHECK (every_months in (1, 2, 3, 4, 6, 12) and due_day between 1 and 28)
);
--> statement-breakpoint
ALTER TABLE "compliance_cadences" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "compliance_requests" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"compliance_id" uuid NOT NULL,
	"checklist_item_id" uuid,
	"message" text NOT NULL,
	"requested_at" timestamp (3) with time zone NOT NULL,
	"requested_by_name" text NOT NULL,
	"reply" text,
	"replied_by_name" text,
	"closed_at" timestamp (3) with time zone
);
--> statement-breakpoint
ALTER TABLE "compliance_requests" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "checklist_items" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"name" text NOT NULL,
	"guidance" text NOT NULL,
	"kind" text NOT NULL,
	"required" integer NOT NULL,
	"position" integer NOT NULL,
	"active" boolean NOT NULL,
	CONSTRAINT "checklist_items_kind_known" CHECK (kind in ('photo', 'video'))
);
--> statement-breakpoint
ALTER TABLE "checklist_items" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "compliance_events" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"compliance_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"text" text,
	"at" timestamp (3) with time zone NOT NULL,
	"by_name" text NOT NULL,
	CONSTRAINT "compliance_events_kind_known" CHECK (kind in ('submitted', 'changes-requested', 'approved', 'rejected', 'booked', 'note'))
);
--> statement-breakpoint
ALTER TABLE "compliance_events" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "compliance_items" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"compliance_id" uuid NOT NULL,
	"name" text NOT NULL,
	"guidance" text NOT NULL,
	"kind" text NOT NULL,
	"required" integer NOT NULL,
	"position" integer NOT NULL,
	"checklist_item_id" uuid NOT NULL,
	CONSTRAINT "compliance_items_complianceId_checklistItemId_unique" UNIQUE("compliance_id","checklist_item_id")
);
--> statement-breakpoint
ALTER TABLE "compliance_items" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "compliances" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"period" text NOT NULL,
	"last_month" text NOT NULL,
	"due_on" date NOT NULL,
	"status" text NOT NULL,
	"started_at" timestamp (3) with time zone NOT NULL,
	"started_by_name" text NOT NULL,
	"stocktake_id" uuid,
	"submissions" integer NOT NULL,
	"submitted_at" timestamp (3) with time zone,
	"submitted_by_name" text,
	"decided_at" timestamp (3) with time zone,
	"review_slot_id" uuid,
	"review_at" timestamp (3) with time zone,
	"reviewer_name" text,
	CONSTRAINT "compliances_one_booking_a_slot" UNIQUE("review_slot_id"),
	CONSTRAINT "compliances_clinicId_period_unique" UNIQUE("clinic_id","period"),
	CONSTRAINT "compliances_status_known" CHECK (status in ('in-progress', 'incomplete', 'submitted', 'changes-requested', 'approved', 'rejected'))
);
--> statement-breakpoint
ALTER TABLE "compliances" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "compliance_evidence" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"compliance_id" uuid NOT NULL,
	"checklist_item_id" uuid NOT NULL,
	"sha256" text NOT NULL,
	"kind" text NOT NULL,
	"bytes" integer NOT NULL,
	"name" text NOT NULL,
	"added_at" timestamp (3) with time zone NOT NULL,
	"added_by_name" text NOT NULL,
	"confirmed" boolean NOT NULL,
	"removed" boolean NOT NULL,
	"late" boolean NOT NULL
);
--> statement-breakpoint
ALTER TABLE "compliance_evidence" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "review_slots" (
	"id" uuid PRIMARY KEY NOT NULL,
	"reviewer_id" uuid NOT NULL,
	"starts_at" timestamp (3) with time zone NOT NULL,
	"minutes" integer NOT NULL,
	"withdrawn_at" timestamp (3) with time zone
);
--> statement-breakpoint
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
	CONSTRAINT "discrepancies_kind_known" CHECK (kind in ('overdraw', 'loss', 'short-transfer', 'late-entry')),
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
	"performed_by_id" uuid,
	"performed_by_name" text,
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
	"vial_id" uuid,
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
	"has_opening" boolean NOT NULL,
	"openings" integer NOT NULL,
	"arrivals" integer NOT NULL,
	"counted_at" timestamp (3) with time zone,
	"quarantined" boolean NOT NULL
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
CREATE TABLE "vials" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"medicine_id" uuid NOT NULL,
	"stock_batch_id" uuid NOT NULL,
	"batch" text,
	"content" bigint NOT NULL,
	"diluent" text NOT NULL,
	"millilitres" bigint NOT NULL,
	"mixed_at" timestamp (3) with time zone NOT NULL,
	"mixed_by_name" text NOT NULL,
	"discard_by" timestamp (3) with time zone NOT NULL,
	"drawn" bigint NOT NULL,
	"settled" bigint NOT NULL,
	"variance" bigint NOT NULL,
	"status" text NOT NULL,
	"closed_at" timestamp (3) with time zone,
	CONSTRAINT "vials_status_known" CHECK (status in ('open', 'closed', 'cancelled')),
	CONSTRAINT "vials_closed_is_empty" CHECK (status <> 'closed' or content - drawn + settled + variance <= 0)
);
--> statement-breakpoint
ALTER TABLE "vials" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "stored_files" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"purpose" text NOT NULL,
	"sha256" text NOT NULL,
	"kind" text NOT NULL,
	"media_type" text NOT NULL,
	"bytes" integer NOT NULL,
	"stored_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "stored_files_clinicId_purpose_sha256_unique" UNIQUE("clinic_id","purpose","sha256"),
	CONSTRAINT "stored_files_purpose_known" CHECK (purpose in ('compliance')),
	CONSTRAINT "stored_files_kind_known" CHECK (kind in ('photo', 'video'))
);
--> statement-breakpoint
ALTER TABLE "stored_files" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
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
CREATE TABLE "fridge_contents" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"fridge_id" uuid NOT NULL,
	"medicine_id" uuid NOT NULL,
	"kept" boolean NOT NULL,
	CONSTRAINT "fridge_contents_fridgeId_medicineId_unique" UNIQUE("fridge_id","medicine_id")
);
--> statement-breakpoint
ALTER TABLE "fridge_contents" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "fridge_readings" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"fridge_id" uuid NOT NULL,
	"current_tenths" integer NOT NULL,
	"minimum_tenths" integer NOT NULL,
	"maximum_tenths" integer NOT NULL,
	"breach" boolean NOT NULL,
	"note" text,
	"taken_at" timestamp (3) with time zone NOT NULL,
	"recorded_at" timestamp (3) with time zone NOT NULL,
	"taken_by_id" uuid NOT NULL,
	"taken_by_name" text NOT NULL,
	CONSTRAINT "fridge_readings_in_order" CHECK (current_tenths between minimum_tenths and maximum_tenths)
);
--> statement-breakpoint
ALTER TABLE "fridge_readings" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "fridges" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"name" text NOT NULL,
	"open_days" integer[] NOT NULL,
	"active" boolean NOT NULL,
	"added_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "fridges" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "quarantines" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"fridge_id" uuid NOT NULL,
	"reading_id" uuid NOT NULL,
	"medicine_id" uuid NOT NULL,
	"stock_batch_id" uuid NOT NULL,
	"batch" text,
	"started_at" timestamp (3) with time zone NOT NULL,
	"cleared_at" timestamp (3) with time zone,
	"cleared_by_name" text,
	"note" text
);
--> statement-breakpoint
ALTER TABLE "quarantines" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "inventory_requests" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"status" text NOT NULL,
	"note" text,
	"requested_at" timestamp (3) with time zone NOT NULL,
	"requested_by_id" uuid NOT NULL,
	"requested_by_name" text NOT NULL,
	"decided_at" timestamp (3) with time zone,
	"decided_by_id" uuid,
	"decided_by_name" text,
	"decision_note" text,
	"closed_at" timestamp (3) with time zone,
	"closed_by_name" text,
	CONSTRAINT "inventory_requests_status_known" CHECK (status in ('pending', 'approved', 'declined', 'received', 'cancelled'))
);
--> statement-breakpoint
ALTER TABLE "inventory_requests" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "reorder_levels" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"medicine_id" uuid NOT NULL,
	"level" bigint,
	"order_quantity" bigint,
	"set_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "reorder_levels_clinicId_medicineId_unique" UNIQUE("clinic_id","medicine_id"),
	CONSTRAINT "reorder_levels_in_range" CHECK (level >= 0 and order_quantity > 0)
);
--> statement-breakpoint
ALTER TABLE "reorder_levels" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "inventory_request_lines" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"request_id" uuid NOT NULL,
	"medicine_id" uuid NOT NULL,
	"medicine_name" text NOT NULL,
	"unit" text NOT NULL,
	"quantity" bigint NOT NULL,
	CONSTRAINT "inventory_request_lines_requestId_medicineId_unique" UNIQUE("request_id","medicine_id"),
	CONSTRAINT "inventory_request_lines_above_zero" CHECK (quantity > 0)
);
--> statement-breakpoint
ALTER TABLE "inventory_request_lines" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "inventory_request_links" (
	"organisation_id" uuid NOT NULL,
	"request_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"hash" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "inventory_request_links_request_id_user_id_pk" PRIMARY KEY("request_id","user_id")
);
--> statement-breakpoint
ALTER TABLE "inventory_request_links" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "notifications" (
	"id" uuid PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL,
	"event" text NOT NULL,
	"title" text NOT NULL,
	"body" text NOT NULL,
	"screen" text,
	"screen_values" jsonb NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"seen_at" timestamp (3) with time zone,
	"read_at" timestamp (3) with time zone
);
--> statement-breakpoint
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
CREATE TABLE "barcodes" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"gtin" text NOT NULL,
	"medicine_id" uuid NOT NULL,
	CONSTRAINT "barcodes_organisationId_gtin_unique" UNIQUE("organisation_id","gtin")
);
--> statement-breakpoint
ALTER TABLE "barcodes" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "stock_counts" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"stocktake_id" uuid NOT NULL,
	"medicine_id" uuid NOT NULL,
	"stock_batch_id" uuid NOT NULL,
	"batch" text,
	"sealed" bigint NOT NULL,
	"opened" bigint NOT NULL,
	"vials" jsonb NOT NULL,
	"counted_at" timestamp (3) with time zone NOT NULL,
	"counter_id" uuid NOT NULL,
	"counter_name" text NOT NULL,
	"standing" boolean NOT NULL,
	"expected" bigint NOT NULL,
	"adjusted" bigint NOT NULL,
	"variance" bigint NOT NULL,
	"reason" text,
	CONSTRAINT "stock_counts_stockBatchId_countedAt_unique" UNIQUE("stock_batch_id","counted_at"),
	CONSTRAINT "stock_counts_not_negative" CHECK (sealed >= 0 and opened >= 0)
);
--> statement-breakpoint
ALTER TABLE "stock_counts" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "stocktakes" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"medicine_id" uuid,
	"blind" boolean NOT NULL,
	"status" text NOT NULL,
	"started_at" timestamp (3) with time zone NOT NULL,
	"started_by_name" text NOT NULL,
	"closed_at" timestamp (3) with time zone,
	"closed_by_name" text,
	"cancel_reason" text,
	CONSTRAINT "stocktakes_status_known" CHECK (status in ('counting', 'submitted', 'approved', 'cancelled'))
);
--> statement-breakpoint
ALTER TABLE "stocktakes" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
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
CREATE TABLE "emails" (
	"id" uuid PRIMARY KEY NOT NULL,
	"recipient" text NOT NULL,
	"subject" text NOT NULL,
	"body" text NOT NULL,
	"action" text NOT NULL,
	"url" text NOT NULL,
	"status" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"settled_at" timestamp (3) with time zone,
	CONSTRAINT "emails_status_known" CHECK (status in ('waiting', 'sent', 'refused', 'in-mailbox'))
);
--> statement-breakpoint
CREATE TABLE "message_templates" (
	"event" text PRIMARY KEY NOT NULL,
	"title" text NOT NULL,
	"body" text NOT NULL,
	"action" text NOT NULL,
	"edited_at" timestamp (3) with time zone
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
CREATE TABLE "pairings" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"clinic_id" uuid NOT NULL,
	"device_id" uuid NOT NULL,
	"idle_minutes" integer NOT NULL,
	"paired_at" timestamp (3) with time zone NOT NULL,
	"unpaired_at" timestamp (3) with time zone,
	"wiped_at" timestamp (3) with time zone
);
--> statement-breakpoint
ALTER TABLE "pairings" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "pin_failures" (
	"pairing_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"count" integer NOT NULL,
	CONSTRAINT "pin_failures_pairing_id_user_id_pk" PRIMARY KEY("pairing_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "pins" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"hash" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "tablet_keys" (
	"id" uuid PRIMARY KEY NOT NULL,
	"pairing_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"hash" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"ended_at" timestamp (3) with time zone,
	CONSTRAINT "tablet_keys_hash_unique" UNIQUE("hash")
);
--> statement-breakpoint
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
	"is_compliance_visible" boolean DEFAULT true NOT NULL,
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
ALTER TABLE "compliance_cadences" ADD CONSTRAINT "compliance_cadences_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "compliance_requests" ADD CONSTRAINT "compliance_requests_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "compliance_requests" ADD CONSTRAINT "compliance_requests_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "compliance_requests" ADD CONSTRAINT "compliance_requests_compliance_id_compliances_id_fk" FOREIGN KEY ("compliance_id") REFERENCES "public"."compliances"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "compliance_requests" ADD CONSTRAINT "compliance_requests_checklist_item_id_checklist_items_id_fk" FOREIGN KEY ("checklist_item_id") REFERENCES "public"."checklist_items"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "checklist_items" ADD CONSTRAINT "checklist_items_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "compliance_events" ADD CONSTRAINT "compliance_events_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "compliance_events" ADD CONSTRAINT "compliance_events_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "compliance_events" ADD CONSTRAINT "compliance_events_compliance_id_compliances_id_fk" FOREIGN KEY ("compliance_id") REFERENCES "public"."compliances"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "compliance_items" ADD CONSTRAINT "compliance_items_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "compliance_items" ADD CONSTRAINT "compliance_items_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "compliance_items" ADD CONSTRAINT "compliance_items_compliance_id_compliances_id_fk" FOREIGN KEY ("compliance_id") REFERENCES "public"."compliances"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "compliance_items" ADD CONSTRAINT "compliance_items_checklist_item_id_checklist_items_id_fk" FOREIGN KEY ("checklist_item_id") REFERENCES "public"."checklist_items"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "compliances" ADD CONSTRAINT "compliances_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "compliances" ADD CONSTRAINT "compliances_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "compliances" ADD CONSTRAINT "compliances_stocktake_id_stocktakes_id_fk" FOREIGN KEY ("stocktake_id") REFERENCES "public"."stocktakes"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "compliances" ADD CONSTRAINT "compliances_review_slot_id_review_slots_id_fk" FOREIGN KEY ("review_slot_id") REFERENCES "public"."review_slots"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "compliance_evidence" ADD CONSTRAINT "compliance_evidence_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "compliance_evidence" ADD CONSTRAINT "compliance_evidence_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "compliance_evidence" ADD CONSTRAINT "compliance_evidence_compliance_id_compliances_id_fk" FOREIGN KEY ("compliance_id") REFERENCES "public"."compliances"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "compliance_evidence" ADD CONSTRAINT "compliance_evidence_checklist_item_id_checklist_items_id_fk" FOREIGN KEY ("checklist_item_id") REFERENCES "public"."checklist_items"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "review_slots" ADD CONSTRAINT "review_slots_reviewer_id_users_id_fk" FOREIGN KEY ("reviewer_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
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
ALTER TABLE "register_lines" ADD CONSTRAINT "register_lines_performed_by_id_users_id_fk" FOREIGN KEY ("performed_by_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "register_lines" ADD CONSTRAINT "register_lines_witness_id_users_id_fk" FOREIGN KEY ("witness_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "register_lines" ADD CONSTRAINT "register_lines_patient_id_patients_id_fk" FOREIGN KEY ("patient_id") REFERENCES "public"."patients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "register_lines" ADD CONSTRAINT "register_lines_prescriber_id_prescribers_id_fk" FOREIGN KEY ("prescriber_id") REFERENCES "public"."prescribers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "register_lines" ADD CONSTRAINT "register_lines_prescriber_user_id_users_id_fk" FOREIGN KEY ("prescriber_user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "register_lines" ADD CONSTRAINT "register_lines_transfer_id_transfers_id_fk" FOREIGN KEY ("transfer_id") REFERENCES "public"."transfers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "register_lines" ADD CONSTRAINT "register_lines_vial_id_vials_id_fk" FOREIGN KEY ("vial_id") REFERENCES "public"."vials"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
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
ALTER TABLE "vials" ADD CONSTRAINT "vials_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "vials" ADD CONSTRAINT "vials_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "vials" ADD CONSTRAINT "vials_medicine_id_medicines_id_fk" FOREIGN KEY ("medicine_id") REFERENCES "public"."medicines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "vials" ADD CONSTRAINT "vials_stock_batch_id_stock_batches_id_fk" FOREIGN KEY ("stock_batch_id") REFERENCES "public"."stock_batches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stored_files" ADD CONSTRAINT "stored_files_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stored_files" ADD CONSTRAINT "stored_files_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "feature_flags" ADD CONSTRAINT "feature_flags_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fridge_contents" ADD CONSTRAINT "fridge_contents_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fridge_contents" ADD CONSTRAINT "fridge_contents_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fridge_contents" ADD CONSTRAINT "fridge_contents_fridge_id_fridges_id_fk" FOREIGN KEY ("fridge_id") REFERENCES "public"."fridges"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fridge_contents" ADD CONSTRAINT "fridge_contents_medicine_id_medicines_id_fk" FOREIGN KEY ("medicine_id") REFERENCES "public"."medicines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fridge_readings" ADD CONSTRAINT "fridge_readings_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fridge_readings" ADD CONSTRAINT "fridge_readings_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fridge_readings" ADD CONSTRAINT "fridge_readings_fridge_id_fridges_id_fk" FOREIGN KEY ("fridge_id") REFERENCES "public"."fridges"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fridge_readings" ADD CONSTRAINT "fridge_readings_taken_by_id_users_id_fk" FOREIGN KEY ("taken_by_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fridges" ADD CONSTRAINT "fridges_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fridges" ADD CONSTRAINT "fridges_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "quarantines" ADD CONSTRAINT "quarantines_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "quarantines" ADD CONSTRAINT "quarantines_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "quarantines" ADD CONSTRAINT "quarantines_fridge_id_fridges_id_fk" FOREIGN KEY ("fridge_id") REFERENCES "public"."fridges"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "quarantines" ADD CONSTRAINT "quarantines_reading_id_fridge_readings_id_fk" FOREIGN KEY ("reading_id") REFERENCES "public"."fridge_readings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "quarantines" ADD CONSTRAINT "quarantines_medicine_id_medicines_id_fk" FOREIGN KEY ("medicine_id") REFERENCES "public"."medicines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "quarantines" ADD CONSTRAINT "quarantines_stock_batch_id_stock_batches_id_fk" FOREIGN KEY ("stock_batch_id") REFERENCES "public"."stock_batches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inventory_requests" ADD CONSTRAINT "inventory_requests_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inventory_requests" ADD CONSTRAINT "inventory_requests_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inventory_requests" ADD CONSTRAINT "inventory_requests_requested_by_id_users_id_fk" FOREIGN KEY ("requested_by_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inventory_requests" ADD CONSTRAINT "inventory_requests_decided_by_id_users_id_fk" FOREIGN KEY ("decided_by_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reorder_levels" ADD CONSTRAINT "reorder_levels_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reorder_levels" ADD CONSTRAINT "reorder_levels_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reorder_levels" ADD CONSTRAINT "reorder_levels_medicine_id_medicines_id_fk" FOREIGN KEY ("medicine_id") REFERENCES "public"."medicines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inventory_request_lines" ADD CONSTRAINT "inventory_request_lines_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inventory_request_lines" ADD CONSTRAINT "inventory_request_lines_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inventory_request_lines" ADD CONSTRAINT "inventory_request_lines_request_id_inventory_requests_id_fk" FOREIGN KEY ("request_id") REFERENCES "public"."inventory_requests"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inventory_request_lines" ADD CONSTRAINT "inventory_request_lines_medicine_id_medicines_id_fk" FOREIGN KEY ("medicine_id") REFERENCES "public"."medicines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inventory_request_links" ADD CONSTRAINT "inventory_request_links_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inventory_request_links" ADD CONSTRAINT "inventory_request_links_request_id_inventory_requests_id_fk" FOREIGN KEY ("request_id") REFERENCES "public"."inventory_requests"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inventory_request_links" ADD CONSTRAINT "inventory_request_links_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notifications" ADD CONSTRAINT "notifications_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "patients" ADD CONSTRAINT "patients_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "patients" ADD CONSTRAINT "patients_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "barcodes" ADD CONSTRAINT "barcodes_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "barcodes" ADD CONSTRAINT "barcodes_medicine_id_medicines_id_fk" FOREIGN KEY ("medicine_id") REFERENCES "public"."medicines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stock_counts" ADD CONSTRAINT "stock_counts_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stock_counts" ADD CONSTRAINT "stock_counts_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stock_counts" ADD CONSTRAINT "stock_counts_stocktake_id_stocktakes_id_fk" FOREIGN KEY ("stocktake_id") REFERENCES "public"."stocktakes"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stock_counts" ADD CONSTRAINT "stock_counts_medicine_id_medicines_id_fk" FOREIGN KEY ("medicine_id") REFERENCES "public"."medicines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stock_counts" ADD CONSTRAINT "stock_counts_stock_batch_id_stock_batches_id_fk" FOREIGN KEY ("stock_batch_id") REFERENCES "public"."stock_batches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stock_counts" ADD CONSTRAINT "stock_counts_counter_id_users_id_fk" FOREIGN KEY ("counter_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stocktakes" ADD CONSTRAINT "stocktakes_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stocktakes" ADD CONSTRAINT "stocktakes_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stocktakes" ADD CONSTRAINT "stocktakes_medicine_id_medicines_id_fk" FOREIGN KEY ("medicine_id") REFERENCES "public"."medicines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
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
ALTER TABLE "pairings" ADD CONSTRAINT "pairings_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pairings" ADD CONSTRAINT "pairings_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pairings" ADD CONSTRAINT "pairings_device_id_devices_id_fk" FOREIGN KEY ("device_id") REFERENCES "public"."devices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pin_failures" ADD CONSTRAINT "pin_failures_pairing_id_pairings_id_fk" FOREIGN KEY ("pairing_id") REFERENCES "public"."pairings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pin_failures" ADD CONSTRAINT "pin_failures_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pins" ADD CONSTRAINT "pins_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tablet_keys" ADD CONSTRAINT "tablet_keys_pairing_id_pairings_id_fk" FOREIGN KEY ("pairing_id") REFERENCES "public"."pairings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tablet_keys" ADD CONSTRAINT "tablet_keys_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "clinic_associations" ADD CONSTRAINT "clinic_associations_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "clinic_associations" ADD CONSTRAINT "clinic_associations_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "clinic_staff" ADD CONSTRAINT "clinic_staff_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "clinic_staff" ADD CONSTRAINT "clinic_staff_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "clinic_staff" ADD CONSTRAINT "clinic_staff_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "clinics" ADD CONSTRAINT "clinics_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "memberships" ADD CONSTRAINT "memberships_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "memberships" ADD CONSTRAINT "memberships_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "memberships" ADD CONSTRAINT "memberships_admin_role_id_admin_roles_id_fk" FOREIGN KEY ("admin_role_id") REFERENCES "public"."admin_roles"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "compliance_requests_clinic_id_version_index" ON "compliance_requests" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "compliance_requests_compliance_id_index" ON "compliance_requests" USING btree ("compliance_id");--> statement-breakpoint
CREATE INDEX "compliance_events_clinic_id_version_index" ON "compliance_events" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "compliance_events_compliance_id_index" ON "compliance_events" USING btree ("compliance_id");--> statement-breakpoint
CREATE INDEX "compliance_items_clinic_id_version_index" ON "compliance_items" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "compliances_clinic_id_version_index" ON "compliances" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "compliance_evidence_clinic_id_version_index" ON "compliance_evidence" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "compliance_evidence_compliance_id_index" ON "compliance_evidence" USING btree ("compliance_id");--> statement-breakpoint
CREATE INDEX "compliance_evidence_sha256_index" ON "compliance_evidence" USING btree ("sha256");--> statement-breakpoint
CREATE INDEX "review_slots_starts_at_index" ON "review_slots" USING btree ("starts_at");--> statement-breakpoint
CREATE UNIQUE INDEX "review_slots_one_at_a_time" ON "review_slots" USING btree ("reviewer_id","starts_at") WHERE withdrawn_at is null;--> statement-breakpoint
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
CREATE INDEX "register_lines_stock_batch_id_index" ON "register_lines" USING btree ("stock_batch_id");--> statement-breakpoint
CREATE INDEX "stock_batches_clinic_id_medicine_id_index" ON "stock_batches" USING btree ("clinic_id","medicine_id");--> statement-breakpoint
CREATE INDEX "transfers_from_clinic_id_version_index" ON "transfers" USING btree ("from_clinic_id","version");--> statement-breakpoint
CREATE INDEX "transfers_to_clinic_id_version_index" ON "transfers" USING btree ("to_clinic_id","version");--> statement-breakpoint
CREATE INDEX "vials_clinic_id_version_index" ON "vials" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "vials_stock_batch_id_index" ON "vials" USING btree ("stock_batch_id");--> statement-breakpoint
CREATE INDEX "stored_files_clinic_id_version_index" ON "stored_files" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "fridge_contents_clinic_id_version_index" ON "fridge_contents" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "fridge_readings_clinic_id_version_index" ON "fridge_readings" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "fridge_readings_fridge_id_taken_at_index" ON "fridge_readings" USING btree ("fridge_id","taken_at");--> statement-breakpoint
CREATE INDEX "fridges_clinic_id_version_index" ON "fridges" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "quarantines_clinic_id_version_index" ON "quarantines" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "quarantines_stock_batch_id_index" ON "quarantines" USING btree ("stock_batch_id");--> statement-breakpoint
CREATE INDEX "inventory_requests_clinic_id_version_index" ON "inventory_requests" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "inventory_requests_requested_at_index" ON "inventory_requests" USING btree ("requested_at");--> statement-breakpoint
CREATE INDEX "reorder_levels_clinic_id_version_index" ON "reorder_levels" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "inventory_request_lines_clinic_id_version_index" ON "inventory_request_lines" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "notifications_user_id_created_at_index" ON "notifications" USING btree ("user_id","created_at");--> statement-breakpoint
CREATE INDEX "patients_organisation_id_version_index" ON "patients" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "patients_date_of_birth_index" ON "patients" USING btree ("date_of_birth");--> statement-breakpoint
CREATE INDEX "barcodes_organisation_id_version_index" ON "barcodes" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "stock_counts_clinic_id_version_index" ON "stock_counts" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "stock_counts_stocktake_id_index" ON "stock_counts" USING btree ("stocktake_id");--> statement-breakpoint
CREATE INDEX "stocktakes_clinic_id_version_index" ON "stocktakes" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "audit_log_organisation_id_at_index" ON "audit_log" USING btree ("organisation_id","at");--> statement-breakpoint
CREATE INDEX "device_grants_device_id_user_id_index" ON "device_grants" USING btree ("device_id","user_id");--> statement-breakpoint
CREATE INDEX "failed_attempts_resets_at_index" ON "failed_attempts" USING btree ("resets_at");--> statement-breakpoint
CREATE INDEX "session_tokens_session_id_index" ON "session_tokens" USING btree ("session_id");--> statement-breakpoint
CREATE INDEX "session_tokens_expires_at_index" ON "session_tokens" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "sessions_user_id_index" ON "sessions" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "sessions_device_id_index" ON "sessions" USING btree ("device_id");--> statement-breakpoint
CREATE INDEX "emails_created_at_index" ON "emails" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "receipts_device_id_sequence_index" ON "receipts" USING btree ("device_id","sequence");--> statement-breakpoint
CREATE INDEX "receipts_to_review" ON "receipts" USING btree ("organisation_id","status","received_at") WHERE summary is not null;--> statement-breakpoint
CREATE INDEX "receipts_waiting" ON "receipts" USING btree ("organisation_id") WHERE waiting_for is not null;--> statement-breakpoint
CREATE INDEX "pairings_device_id_paired_at_index" ON "pairings" USING btree ("device_id","paired_at");--> statement-breakpoint
CREATE UNIQUE INDEX "pairings_one_current" ON "pairings" USING btree ("device_id") WHERE unpaired_at is null;--> statement-breakpoint
CREATE INDEX "tablet_keys_pairing_id_user_id_index" ON "tablet_keys" USING btree ("pairing_id","user_id");--> statement-breakpoint
CREATE INDEX "tablet_keys_user_id_index" ON "tablet_keys" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "clinic_staff_clinic_id_version_index" ON "clinic_staff" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "clinics_organisation_id_version_index" ON "clinics" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "memberships_user_id_index" ON "memberships" USING btree ("user_id");--> statement-breakpoint
CREATE UNIQUE INDEX "memberships_one_current" ON "memberships" USING btree ("organisation_id","user_id") WHERE ended_at is null;--> statement-breakpoint
CREATE POLICY "tenant" ON "compliance_cadences" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "compliance_cadences" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "compliance_requests" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "checklist_items" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "checklist_items" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "compliance_events" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "compliance_items" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "compliances" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "compliance_evidence" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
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
CREATE POLICY "tenant" ON "vials" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "stored_files" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "feature_flags" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "feature_flags" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "fridge_contents" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "fridge_readings" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "fridges" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "quarantines" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "inventory_requests" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "reorder_levels" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "inventory_request_lines" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "inventory_request_links" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "patients" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "barcodes" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "barcodes" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "stock_counts" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "stocktakes" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "audit_log" AS PERMISSIVE FOR SELECT TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "append" ON "audit_log" AS PERMISSIVE FOR INSERT TO public WITH CHECK (true);--> statement-breakpoint
CREATE POLICY "tenant" ON "device_clinics" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "receipts" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "sync_counters" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "sync_history" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "pairings" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "clinic_associations" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "clinic_staff" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "clinics" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "memberships" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "organisations" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or id = any ((select current_tenants())::uuid[]));