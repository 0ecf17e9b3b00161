CREATE TABLE "aftercare_requests" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"treatment_id" uuid NOT NULL,
	"email" text NOT NULL,
	"requested_at" timestamp (3) with time zone NOT NULL,
	"requested_by_name" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "aftercare_requests" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "aftercare_settings" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"care" text NOT NULL,
	"warning_signs" text NOT NULL,
	"after_hours" text NOT NULL,
	"closing" text NOT NULL,
	CONSTRAINT "aftercare_settings_organisationId_unique" UNIQUE("organisation_id")
);
--> statement-breakpoint
ALTER TABLE "aftercare_settings" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "aftercare_templates" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"care" text NOT NULL,
	"warning_signs" text NOT NULL,
	"name" text NOT NULL,
	"product_ids" uuid[] NOT NULL,
	"active" boolean NOT NULL
);
--> statement-breakpoint
ALTER TABLE "aftercare_templates" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "bookings" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"patient_id" uuid NOT NULL,
	"practitioner_id" uuid,
	"practitioner_name" text,
	"treatment_type_id" uuid,
	"treatment_type_name" text,
	"day" date NOT NULL,
	"time" text NOT NULL,
	"minutes" integer NOT NULL,
	"note" text,
	"status" text NOT NULL,
	"status_at" timestamp (3) with time zone NOT NULL,
	"status_by_name" text NOT NULL,
	"cancel_reason" text,
	"placed_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "bookings_status_known" CHECK (status in ('booked', 'arrived', 'attended', 'cancelled', 'did-not-attend')),
	CONSTRAINT "bookings_time_of_day" CHECK (time ~ '^([01][0-9]|2[0-3]):[0-5][0-9]$' and minutes > 0)
);
--> statement-breakpoint
ALTER TABLE "bookings" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "consent_forms" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"kind" text NOT NULL,
	"treatment_type_id" uuid,
	"edition" integer NOT NULL,
	"name" text NOT NULL,
	"info" text NOT NULL,
	"valid_days" integer NOT NULL,
	"questions" jsonb NOT NULL,
	"active" boolean NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "consent_forms_kind_known" CHECK (kind in ('questionnaire', 'consent', 'photo'))
);
--> statement-breakpoint
ALTER TABLE "consent_forms" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "form_editions" (
	"organisation_id" uuid NOT NULL,
	"form_id" uuid NOT NULL,
	"edition" integer NOT NULL,
	"wording" jsonb NOT NULL,
	"author_name" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "form_editions_form_id_edition_pk" PRIMARY KEY("form_id","edition")
);
--> statement-breakpoint
ALTER TABLE "form_editions" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "signed_forms" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"patient_id" uuid NOT NULL,
	"patient_name" text NOT NULL,
	"date_of_birth" date NOT NULL,
	"form_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"wording" jsonb NOT NULL,
	"treatment_type_id" uuid,
	"treatment_type_name" text,
	"practitioner_name" text,
	"cost" text,
	"answers" jsonb NOT NULL,
	"signature" jsonb NOT NULL,
	"signer" text NOT NULL,
	"signer_name" text NOT NULL,
	"signed_on" date NOT NULL,
	"valid_until" date NOT NULL,
	"lapses_at" timestamp (3) with time zone NOT NULL,
	"recorded_at" timestamp (3) with time zone NOT NULL,
	"taken_by_id" uuid NOT NULL,
	"taken_by_name" text NOT NULL,
	"copy_to" text,
	"withdrawn_at" timestamp (3) with time zone,
	"withdrawn_by_name" text,
	"withdrawn_reason" text,
	CONSTRAINT "signed_forms_kind_known" CHECK (kind in ('questionnaire', 'consent', 'photo')),
	CONSTRAINT "signed_forms_signer_known" CHECK (signer in ('patient', 'guardian'))
);
--> statement-breakpoint
ALTER TABLE "signed_forms" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "dispense_fees" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "dispense_fees_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"organisation_id" uuid NOT NULL,
	"per_item_cents" integer NOT NULL,
	"delivery_cents" integer NOT NULL,
	"set_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "dispense_fees" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "dispense_items" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"request_id" uuid NOT NULL,
	"script_id" uuid NOT NULL,
	"script_reference" text NOT NULL,
	"medicine_id" uuid NOT NULL,
	"medicine_name" text NOT NULL,
	"unit" text NOT NULL,
	"quantity" bigint NOT NULL,
	"received_quantity" bigint,
	"batch" text,
	"line_id" uuid,
	CONSTRAINT "dispense_items_lineId_unique" UNIQUE("line_id"),
	CONSTRAINT "dispense_items_requestId_scriptId_medicineId_unique" UNIQUE("request_id","script_id","medicine_id"),
	CONSTRAINT "dispense_items_quantities" CHECK (quantity > 0 and received_quantity between 0 and quantity)
);
--> statement-breakpoint
ALTER TABLE "dispense_items" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "dispense_requests" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"clinic_id" uuid NOT NULL,
	"patient_id" uuid NOT NULL,
	"patient_name" text NOT NULL,
	"status" text NOT NULL,
	"note" text,
	"dispensing_cents" integer NOT NULL,
	"delivery_cents" integer NOT NULL,
	"gst_cents" integer NOT NULL,
	"requested_at" timestamp (3) with time zone NOT NULL,
	"requested_by_name" text NOT NULL,
	"closed_at" timestamp (3) with time zone,
	"closed_by_name" text,
	"closed_note" text,
	"made_with" text NOT NULL,
	"fulfilled_with" text,
	CONSTRAINT "dispense_requests_status_known" CHECK (status in ('requested', 'fulfilled', 'cancelled')),
	CONSTRAINT "dispense_requests_closed_says_when" CHECK ((status = 'requested') = (closed_at is null))
);
--> statement-breakpoint
ALTER TABLE "dispense_requests" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "stock_labels" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"stock_batch_id" uuid NOT NULL,
	"patient_id" uuid NOT NULL,
	"patient_name" text NOT NULL,
	"remaining" bigint NOT NULL,
	"since" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "stock_labels" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "adverse_entries" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"event_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	"recorded_at" timestamp (3) with time zone NOT NULL,
	"author_name" text NOT NULL,
	"text" text NOT NULL,
	"pulse" integer,
	"systolic" integer,
	"diastolic" integer,
	"oxygen" integer,
	"sha256" text,
	"bytes" integer,
	CONSTRAINT "adverse_entries_kind_known" CHECK (kind in ('observation', 'photo', 'follow-up', 'closing'))
);
--> statement-breakpoint
ALTER TABLE "adverse_entries" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "adverse_events" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"patient_id" uuid NOT NULL,
	"treatment_id" uuid,
	"medicine_id" uuid,
	"medicine_name" text,
	"batch" text,
	"kind" text NOT NULL,
	"severity" text NOT NULL,
	"description" text NOT NULL,
	"occurred_at" timestamp (3) with time zone NOT NULL,
	"reported_at" timestamp (3) with time zone NOT NULL,
	"reported_by_name" text NOT NULL,
	"status" text NOT NULL,
	"follow_up_on" date,
	"followed_up_at" timestamp (3) with time zone,
	CONSTRAINT "adverse_events_kind_known" CHECK (kind in ('vascular-occlusion', 'anaphylaxis', 'visual-change', 'allergic-reaction', 'faint', 'infection', 'nodule', 'ptosis', 'other')),
	CONSTRAINT "adverse_events_severity_known" CHECK (severity in ('mild', 'moderate', 'severe')),
	CONSTRAINT "adverse_events_status_known" CHECK (status in ('open', 'closed'))
);
--> statement-breakpoint
ALTER TABLE "adverse_events" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "emergency_doses" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"patient_id" uuid,
	"treatment_id" uuid,
	"line_id" uuid NOT NULL,
	"medicine_id" uuid NOT NULL,
	"medicine_name" text NOT NULL,
	"unit" text NOT NULL,
	"batch" text,
	"quantity" bigint NOT NULL,
	"given_at" timestamp (3) with time zone NOT NULL,
	"given_by_name" text NOT NULL,
	"active" boolean NOT NULL
);
--> statement-breakpoint
ALTER TABLE "emergency_doses" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "formulary_switches" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"level" text NOT NULL,
	"franchise_id" uuid,
	"clinic_id" uuid,
	"medicine_id" uuid,
	"area_id" uuid,
	"on" boolean NOT NULL,
	CONSTRAINT "formulary_switches_level_known" CHECK (level in ('franchise', 'organisation', 'clinic')),
	CONSTRAINT "formulary_switches_one_item" CHECK ((medicine_id is null) <> (area_id is null)),
	CONSTRAINT "formulary_switches_franchise_named" CHECK ((level = 'franchise') = (franchise_id is not null))
);
--> statement-breakpoint
ALTER TABLE "formulary_switches" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "medicine_areas" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"medicine_id" uuid NOT NULL,
	"area_id" uuid NOT NULL,
	"active" boolean NOT NULL,
	CONSTRAINT "medicine_areas_medicineId_areaId_organisationId_unique" UNIQUE("medicine_id","area_id","organisation_id")
);
--> statement-breakpoint
ALTER TABLE "medicine_areas" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "medicine_listings" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"treatment_type_id" uuid,
	"family_id" uuid,
	"method_id" uuid,
	"oversight" boolean NOT NULL,
	"active" boolean NOT NULL
);
--> statement-breakpoint
ALTER TABLE "medicine_listings" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "product_families" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"name" text NOT NULL,
	"active" boolean NOT NULL
);
--> statement-breakpoint
ALTER TABLE "product_families" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "product_methods" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"name" text NOT NULL,
	"active" boolean NOT NULL
);
--> statement-breakpoint
ALTER TABLE "product_methods" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "treatment_areas" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"name" text NOT NULL,
	"active" boolean NOT NULL,
	"site" text,
	CONSTRAINT "treatment_areas_site_known" CHECK (site in ('forehead', 'glabella', 'brow', 'temple', 'crows-feet', 'tear-trough', 'nose', 'cheek', 'nasolabial', 'lips', 'marionette', 'masseter', 'jawline', 'chin', 'neck', 'chest', 'shoulder', 'underarm', 'abdomen', 'hand', 'thigh'))
);
--> statement-breakpoint
ALTER TABLE "treatment_areas" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "treatment_types" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"name" text NOT NULL,
	"active" boolean NOT NULL,
	"category" text NOT NULL,
	"repeat_weeks" integer,
	CONSTRAINT "treatment_types_category_known" CHECK (category in ('toxin', 'filler', 'other'))
);
--> statement-breakpoint
ALTER TABLE "treatment_types" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "patient_files" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"patient_id" uuid NOT NULL,
	"sha256" text NOT NULL,
	"kind" text NOT NULL,
	"bytes" integer NOT NULL,
	"name" text NOT NULL,
	"added_at" timestamp (3) with time zone NOT NULL,
	"added_by_name" text NOT NULL,
	"removed_at" timestamp (3) with time zone,
	"removed_by_name" text,
	CONSTRAINT "patient_files_kind_known" CHECK (kind in ('photo', 'video', 'document'))
);
--> statement-breakpoint
ALTER TABLE "patient_files" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "patient_uploads" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"clinic_id" uuid NOT NULL,
	"author_id" uuid NOT NULL,
	"token_digest" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"sha256" text,
	"kind" text,
	"bytes" integer,
	CONSTRAINT "patient_uploads_tokenDigest_unique" UNIQUE("token_digest")
);
--> statement-breakpoint
ALTER TABLE "patient_uploads" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "recall_contacts" (
	"id" uuid PRIMARY KEY NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "recall_contacts_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"organisation_id" uuid NOT NULL,
	"patient_id" uuid NOT NULL,
	"medicine_id" uuid NOT NULL,
	"batch_key" text NOT NULL,
	"contacted" boolean NOT NULL,
	"note" text,
	"at" timestamp (3) with time zone NOT NULL,
	"by_name" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "recall_contacts" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "recalls" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"medicine_id" uuid NOT NULL,
	"medicine_name" text NOT NULL,
	"batch" text NOT NULL,
	"batch_key" text NOT NULL,
	"reason" text NOT NULL,
	"recalled_at" timestamp (3) with time zone NOT NULL,
	"recalled_by_name" text NOT NULL,
	"lifted_at" timestamp (3) with time zone,
	"lifted_by_name" text,
	"lifted_reason" text
);
--> statement-breakpoint
ALTER TABLE "recalls" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "script_items" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"script_id" uuid NOT NULL,
	"active" boolean NOT NULL,
	"position" integer NOT NULL,
	"medicine_id" uuid NOT NULL,
	"medicine_name" text NOT NULL,
	"unit" text NOT NULL,
	"area_id" uuid,
	"area_name" text NOT NULL,
	"route" text,
	"quantity" bigint NOT NULL,
	CONSTRAINT "script_items_route_known" CHECK (route in ('intramuscular', 'intradermal', 'subcutaneous', 'supraperiosteal', 'topical'))
);
--> statement-breakpoint
ALTER TABLE "script_items" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "script_photos" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"script_id" uuid NOT NULL,
	"sha256" text NOT NULL,
	"bytes" integer NOT NULL,
	"name" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "script_photos" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "script_uses" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"script_id" uuid NOT NULL,
	"active" boolean NOT NULL,
	"treatment_id" uuid NOT NULL,
	"at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "script_uses" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "scripts" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"reference" text NOT NULL,
	"status" text NOT NULL,
	"origin" text NOT NULL,
	"patient_id" uuid NOT NULL,
	"patient_name" text NOT NULL,
	"date_of_birth" date NOT NULL,
	"patient_address" text,
	"premises" text NOT NULL,
	"prescriber_user_id" uuid,
	"custom_prescriber_id" uuid,
	"prescriber_name" text,
	"prescriber_ahpra_number" text,
	"prescriber_phone" text,
	"treatments" integer NOT NULL,
	"treatments_used" integer NOT NULL,
	"interval_days" integer NOT NULL,
	"note" text,
	"recorded_at" timestamp (3) with time zone NOT NULL,
	"recorded_by_id" uuid NOT NULL,
	"recorded_by_name" text NOT NULL,
	"consulted_at" timestamp (3) with time zone,
	"mode" text,
	"consultation_note" text,
	"minor_reason" text,
	"expires_on" date,
	"signed_at" timestamp (3) with time zone,
	"closed_at" timestamp (3) with time zone,
	"closed_by_name" text,
	"closed_reason" text,
	"past_since" timestamp (3) with time zone,
	CONSTRAINT "scripts_status_known" CHECK (status in ('requested', 'unconfirmed', 'issued', 'declined', 'cancelled')),
	CONSTRAINT "scripts_origin_known" CHECK (origin in ('app', 'outside', 'imported')),
	CONSTRAINT "scripts_mode_known" CHECK (mode in ('video', 'in-person')),
	CONSTRAINT "scripts_used_within_limit" CHECK (treatments_used between 0 and treatments),
	CONSTRAINT "scripts_in_force_are_dated" CHECK (status not in ('issued', 'unconfirmed') or expires_on is not null),
	CONSTRAINT "scripts_imported_are_unsigned" CHECK (origin <> 'imported' or signed_at is null)
);
--> statement-breakpoint
ALTER TABLE "scripts" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "doses" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"treatment_id" uuid NOT NULL,
	"area_id" uuid,
	"area_name" text NOT NULL,
	"side" text,
	"medicine_id" uuid NOT NULL,
	"medicine_name" text NOT NULL,
	"unit" text NOT NULL,
	"patient_id" uuid NOT NULL,
	"batch" text,
	"quantity" bigint NOT NULL,
	"given_at" timestamp (3) with time zone NOT NULL,
	"line_id" uuid,
	"linked" boolean NOT NULL,
	"revision" integer NOT NULL,
	"script_id" uuid,
	"prescriber_name" text,
	"active" boolean NOT NULL,
	"flags" text[] NOT NULL,
	CONSTRAINT "doses_side_known" CHECK (side in ('left', 'right', 'both')),
	CONSTRAINT "doses_above_zero" CHECK (quantity > 0)
);
--> statement-breakpoint
ALTER TABLE "doses" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "note_revisions" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"treatment_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"text" text NOT NULL,
	"base_ids" uuid[] NOT NULL,
	"author_id" uuid,
	"author_name" text NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "note_revisions_kind_known" CHECK (kind in ('procedural', 'additional', 'addendum'))
);
--> statement-breakpoint
ALTER TABLE "note_revisions" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "plan_items" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"treatment_id" uuid NOT NULL,
	"area_id" uuid,
	"area_name" text NOT NULL,
	"side" text,
	"medicine_id" uuid NOT NULL,
	"medicine_name" text NOT NULL,
	"unit" text NOT NULL,
	"quantity" bigint,
	"at" timestamp (3) with time zone NOT NULL,
	"active" boolean NOT NULL,
	CONSTRAINT "plan_items_side_known" CHECK (side in ('left', 'right', 'both'))
);
--> statement-breakpoint
ALTER TABLE "plan_items" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "treatment_events" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"treatment_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"text" text NOT NULL,
	"author_id" uuid NOT NULL,
	"author_name" text NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "treatment_events_kind_known" CHECK (kind in ('started', 'dose', 'amended', 'withdrawn', 'outcome', 'photo-removed', 'signed', 'cancelled'))
);
--> statement-breakpoint
ALTER TABLE "treatment_events" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "treatment_photos" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"treatment_id" uuid NOT NULL,
	"stage" text NOT NULL,
	"sha256" text NOT NULL,
	"kind" text NOT NULL,
	"bytes" integer NOT NULL,
	"name" text NOT NULL,
	"added_at" timestamp (3) with time zone NOT NULL,
	"added_by_name" text NOT NULL,
	"active" boolean NOT NULL,
	CONSTRAINT "treatment_photos_stage_known" CHECK (stage in ('before', 'after', 'note'))
);
--> statement-breakpoint
ALTER TABLE "treatment_photos" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "treatments" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"patient_id" uuid NOT NULL,
	"treatment_type_id" uuid NOT NULL,
	"treatment_type_name" text NOT NULL,
	"status" text NOT NULL,
	"occurred_at" timestamp (3) with time zone NOT NULL,
	"recorded_at" timestamp (3) with time zone NOT NULL,
	"late" boolean NOT NULL,
	"injector_id" uuid,
	"injector_name" text NOT NULL,
	"booking_id" uuid,
	"consent_id" uuid,
	"questionnaire_id" uuid,
	"outcome" text,
	"outcome_note" text,
	"next_due_on" date,
	"closed_at" timestamp (3) with time zone,
	"closed_by_id" uuid,
	"closed_by_name" text,
	"signed_note_ids" uuid[] NOT NULL,
	"past_since" timestamp (3) with time zone,
	CONSTRAINT "treatments_status_known" CHECK (status in ('open', 'signed', 'cancelled', 'historical')),
	CONSTRAINT "treatments_outcome_known" CHECK (outcome in ('as-planned', 'partly-done', 'not-treated', 'complication')),
	CONSTRAINT "treatments_closed_says_when" CHECK ((status = 'open') = (closed_at is null))
);
--> statement-breakpoint
ALTER TABLE "treatments" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "email_attachments" (
	"email_id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"file_name" text NOT NULL,
	"content" "bytea" NOT NULL
);
--> statement-breakpoint
ALTER TABLE "email_attachments" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "register_lines" DROP CONSTRAINT "register_lines_dose_names_its_patient";--> statement-breakpoint
ALTER TABLE "stored_files" DROP CONSTRAINT "stored_files_purpose_known";--> statement-breakpoint
ALTER TABLE "stored_files" DROP CONSTRAINT "stored_files_kind_known";--> statement-breakpoint
ALTER TABLE "emails" ALTER COLUMN "action" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "emails" ALTER COLUMN "url" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "stock_batches" ADD COLUMN "batch_key" text GENERATED ALWAYS AS (upper(regexp_replace(batch, '\s', '', 'g'))) STORED;--> statement-breakpoint
ALTER TABLE "patients" ADD COLUMN "gender" text;--> statement-breakpoint
ALTER TABLE "patients" ADD COLUMN "email" text;--> statement-breakpoint
ALTER TABLE "patients" ADD COLUMN "address" text;--> statement-breakpoint
ALTER TABLE "patients" ADD COLUMN "suburb" text;--> statement-breakpoint
ALTER TABLE "patients" ADD COLUMN "state" text;--> statement-breakpoint
ALTER TABLE "patients" ADD COLUMN "postcode" text;--> statement-breakpoint
ALTER TABLE "patients" ADD COLUMN "medical_history" text;--> statement-breakpoint
ALTER TABLE "patients" ADD COLUMN "changed_at" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "patients" ADD COLUMN "restored_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "patients" ADD COLUMN "merged_into_id" uuid;--> statement-breakpoint
ALTER TABLE "patients" ADD COLUMN "merged_ids" uuid[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "patients" ADD COLUMN "search_text" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "patients" ADD COLUMN "distinct_from_ids" uuid[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "sync_counters" ADD COLUMN "changed_at" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "clinic_staff" ADD COLUMN "assigned_prescriber" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "clinic_staff" ADD COLUMN "on_call" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "clinics" ADD COLUMN "address" text;--> statement-breakpoint
ALTER TABLE "clinics" ADD COLUMN "phone" text;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "phone" text;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "ahpra_number" text;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "registration_expires_on" date;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "insurance_expires_on" date;--> statement-breakpoint
ALTER TABLE "aftercare_requests" ADD CONSTRAINT "aftercare_requests_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "aftercare_requests" ADD CONSTRAINT "aftercare_requests_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "aftercare_requests" ADD CONSTRAINT "aftercare_requests_treatment_id_treatments_id_fk" FOREIGN KEY ("treatment_id") REFERENCES "public"."treatments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "aftercare_settings" ADD CONSTRAINT "aftercare_settings_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "aftercare_templates" ADD CONSTRAINT "aftercare_templates_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bookings" ADD CONSTRAINT "bookings_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bookings" ADD CONSTRAINT "bookings_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bookings" ADD CONSTRAINT "bookings_patient_id_patients_id_fk" FOREIGN KEY ("patient_id") REFERENCES "public"."patients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bookings" ADD CONSTRAINT "bookings_practitioner_id_users_id_fk" FOREIGN KEY ("practitioner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bookings" ADD CONSTRAINT "bookings_treatment_type_id_treatment_types_id_fk" FOREIGN KEY ("treatment_type_id") REFERENCES "public"."treatment_types"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "consent_forms" ADD CONSTRAINT "consent_forms_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "consent_forms" ADD CONSTRAINT "consent_forms_treatment_type_id_treatment_types_id_fk" FOREIGN KEY ("treatment_type_id") REFERENCES "public"."treatment_types"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "form_editions" ADD CONSTRAINT "form_editions_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "form_editions" ADD CONSTRAINT "form_editions_form_id_consent_forms_id_fk" FOREIGN KEY ("form_id") REFERENCES "public"."consent_forms"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "signed_forms" ADD CONSTRAINT "signed_forms_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "signed_forms" ADD CONSTRAINT "signed_forms_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "signed_forms" ADD CONSTRAINT "signed_forms_patient_id_patients_id_fk" FOREIGN KEY ("patient_id") REFERENCES "public"."patients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "signed_forms" ADD CONSTRAINT "signed_forms_form_id_consent_forms_id_fk" FOREIGN KEY ("form_id") REFERENCES "public"."consent_forms"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "signed_forms" ADD CONSTRAINT "signed_forms_treatment_type_id_treatment_types_id_fk" FOREIGN KEY ("treatment_type_id") REFERENCES "public"."treatment_types"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "signed_forms" ADD CONSTRAINT "signed_forms_taken_by_id_users_id_fk" FOREIGN KEY ("taken_by_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "dispense_fees" ADD CONSTRAINT "dispense_fees_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "dispense_items" ADD CONSTRAINT "dispense_items_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "dispense_items" ADD CONSTRAINT "dispense_items_request_id_dispense_requests_id_fk" FOREIGN KEY ("request_id") REFERENCES "public"."dispense_requests"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "dispense_items" ADD CONSTRAINT "dispense_items_script_id_scripts_id_fk" FOREIGN KEY ("script_id") REFERENCES "public"."scripts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "dispense_items" ADD CONSTRAINT "dispense_items_medicine_id_medicines_id_fk" FOREIGN KEY ("medicine_id") REFERENCES "public"."medicines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "dispense_items" ADD CONSTRAINT "dispense_items_line_id_register_lines_id_fk" FOREIGN KEY ("line_id") REFERENCES "public"."register_lines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "dispense_requests" ADD CONSTRAINT "dispense_requests_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "dispense_requests" ADD CONSTRAINT "dispense_requests_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "dispense_requests" ADD CONSTRAINT "dispense_requests_patient_id_patients_id_fk" FOREIGN KEY ("patient_id") REFERENCES "public"."patients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stock_labels" ADD CONSTRAINT "stock_labels_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stock_labels" ADD CONSTRAINT "stock_labels_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stock_labels" ADD CONSTRAINT "stock_labels_stock_batch_id_stock_batches_id_fk" FOREIGN KEY ("stock_batch_id") REFERENCES "public"."stock_batches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stock_labels" ADD CONSTRAINT "stock_labels_patient_id_patients_id_fk" FOREIGN KEY ("patient_id") REFERENCES "public"."patients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "adverse_entries" ADD CONSTRAINT "adverse_entries_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "adverse_entries" ADD CONSTRAINT "adverse_entries_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "adverse_entries" ADD CONSTRAINT "adverse_entries_event_id_adverse_events_id_fk" FOREIGN KEY ("event_id") REFERENCES "public"."adverse_events"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "adverse_events" ADD CONSTRAINT "adverse_events_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "adverse_events" ADD CONSTRAINT "adverse_events_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "adverse_events" ADD CONSTRAINT "adverse_events_patient_id_patients_id_fk" FOREIGN KEY ("patient_id") REFERENCES "public"."patients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "adverse_events" ADD CONSTRAINT "adverse_events_treatment_id_treatments_id_fk" FOREIGN KEY ("treatment_id") REFERENCES "public"."treatments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "adverse_events" ADD CONSTRAINT "adverse_events_medicine_id_medicines_id_fk" FOREIGN KEY ("medicine_id") REFERENCES "public"."medicines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "emergency_doses" ADD CONSTRAINT "emergency_doses_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "emergency_doses" ADD CONSTRAINT "emergency_doses_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "emergency_doses" ADD CONSTRAINT "emergency_doses_patient_id_patients_id_fk" FOREIGN KEY ("patient_id") REFERENCES "public"."patients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "emergency_doses" ADD CONSTRAINT "emergency_doses_line_id_register_lines_id_fk" FOREIGN KEY ("line_id") REFERENCES "public"."register_lines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "emergency_doses" ADD CONSTRAINT "emergency_doses_medicine_id_medicines_id_fk" FOREIGN KEY ("medicine_id") REFERENCES "public"."medicines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "formulary_switches" ADD CONSTRAINT "formulary_switches_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "formulary_switches" ADD CONSTRAINT "formulary_switches_franchise_id_organisations_id_fk" FOREIGN KEY ("franchise_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "formulary_switches" ADD CONSTRAINT "formulary_switches_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "formulary_switches" ADD CONSTRAINT "formulary_switches_medicine_id_medicines_id_fk" FOREIGN KEY ("medicine_id") REFERENCES "public"."medicines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "formulary_switches" ADD CONSTRAINT "formulary_switches_area_id_treatment_areas_id_fk" FOREIGN KEY ("area_id") REFERENCES "public"."treatment_areas"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "medicine_areas" ADD CONSTRAINT "medicine_areas_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "medicine_areas" ADD CONSTRAINT "medicine_areas_medicine_id_medicines_id_fk" FOREIGN KEY ("medicine_id") REFERENCES "public"."medicines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "medicine_areas" ADD CONSTRAINT "medicine_areas_area_id_treatment_areas_id_fk" FOREIGN KEY ("area_id") REFERENCES "public"."treatment_areas"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "medicine_listings" ADD CONSTRAINT "medicine_listings_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "medicine_listings" ADD CONSTRAINT "medicine_listings_treatment_type_id_treatment_types_id_fk" FOREIGN KEY ("treatment_type_id") REFERENCES "public"."treatment_types"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "medicine_listings" ADD CONSTRAINT "medicine_listings_family_id_product_families_id_fk" FOREIGN KEY ("family_id") REFERENCES "public"."product_families"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "medicine_listings" ADD CONSTRAINT "medicine_listings_method_id_product_methods_id_fk" FOREIGN KEY ("method_id") REFERENCES "public"."product_methods"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "medicine_listings" ADD CONSTRAINT "medicine_listings_id_medicines_id_fk" FOREIGN KEY ("id") REFERENCES "public"."medicines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "product_families" ADD CONSTRAINT "product_families_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "product_methods" ADD CONSTRAINT "product_methods_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "treatment_areas" ADD CONSTRAINT "treatment_areas_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "treatment_types" ADD CONSTRAINT "treatment_types_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "patient_files" ADD CONSTRAINT "patient_files_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "patient_files" ADD CONSTRAINT "patient_files_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "patient_files" ADD CONSTRAINT "patient_files_patient_id_patients_id_fk" FOREIGN KEY ("patient_id") REFERENCES "public"."patients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "patient_uploads" ADD CONSTRAINT "patient_uploads_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "patient_uploads" ADD CONSTRAINT "patient_uploads_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "patient_uploads" ADD CONSTRAINT "patient_uploads_author_id_users_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recall_contacts" ADD CONSTRAINT "recall_contacts_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recall_contacts" ADD CONSTRAINT "recall_contacts_patient_id_patients_id_fk" FOREIGN KEY ("patient_id") REFERENCES "public"."patients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recall_contacts" ADD CONSTRAINT "recall_contacts_medicine_id_medicines_id_fk" FOREIGN KEY ("medicine_id") REFERENCES "public"."medicines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recalls" ADD CONSTRAINT "recalls_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recalls" ADD CONSTRAINT "recalls_medicine_id_medicines_id_fk" FOREIGN KEY ("medicine_id") REFERENCES "public"."medicines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "script_items" ADD CONSTRAINT "script_items_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "script_items" ADD CONSTRAINT "script_items_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "script_items" ADD CONSTRAINT "script_items_script_id_scripts_id_fk" FOREIGN KEY ("script_id") REFERENCES "public"."scripts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "script_items" ADD CONSTRAINT "script_items_medicine_id_medicines_id_fk" FOREIGN KEY ("medicine_id") REFERENCES "public"."medicines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "script_items" ADD CONSTRAINT "script_items_area_id_treatment_areas_id_fk" FOREIGN KEY ("area_id") REFERENCES "public"."treatment_areas"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "script_photos" ADD CONSTRAINT "script_photos_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "script_photos" ADD CONSTRAINT "script_photos_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "script_photos" ADD CONSTRAINT "script_photos_script_id_scripts_id_fk" FOREIGN KEY ("script_id") REFERENCES "public"."scripts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "script_uses" ADD CONSTRAINT "script_uses_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "script_uses" ADD CONSTRAINT "script_uses_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "script_uses" ADD CONSTRAINT "script_uses_script_id_scripts_id_fk" FOREIGN KEY ("script_id") REFERENCES "public"."scripts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "scripts" ADD CONSTRAINT "scripts_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "scripts" ADD CONSTRAINT "scripts_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "scripts" ADD CONSTRAINT "scripts_patient_id_patients_id_fk" FOREIGN KEY ("patient_id") REFERENCES "public"."patients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "scripts" ADD CONSTRAINT "scripts_prescriber_user_id_users_id_fk" FOREIGN KEY ("prescriber_user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "scripts" ADD CONSTRAINT "scripts_custom_prescriber_id_prescribers_id_fk" FOREIGN KEY ("custom_prescriber_id") REFERENCES "public"."prescribers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "scripts" ADD CONSTRAINT "scripts_recorded_by_id_users_id_fk" FOREIGN KEY ("recorded_by_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "doses" ADD CONSTRAINT "doses_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "doses" ADD CONSTRAINT "doses_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "doses" ADD CONSTRAINT "doses_treatment_id_treatments_id_fk" FOREIGN KEY ("treatment_id") REFERENCES "public"."treatments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "doses" ADD CONSTRAINT "doses_area_id_treatment_areas_id_fk" FOREIGN KEY ("area_id") REFERENCES "public"."treatment_areas"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "doses" ADD CONSTRAINT "doses_medicine_id_medicines_id_fk" FOREIGN KEY ("medicine_id") REFERENCES "public"."medicines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "doses" ADD CONSTRAINT "doses_patient_id_patients_id_fk" FOREIGN KEY ("patient_id") REFERENCES "public"."patients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "doses" ADD CONSTRAINT "doses_line_id_register_lines_id_fk" FOREIGN KEY ("line_id") REFERENCES "public"."register_lines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "doses" ADD CONSTRAINT "doses_script_id_scripts_id_fk" FOREIGN KEY ("script_id") REFERENCES "public"."scripts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "note_revisions" ADD CONSTRAINT "note_revisions_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "note_revisions" ADD CONSTRAINT "note_revisions_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "note_revisions" ADD CONSTRAINT "note_revisions_treatment_id_treatments_id_fk" FOREIGN KEY ("treatment_id") REFERENCES "public"."treatments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "note_revisions" ADD CONSTRAINT "note_revisions_author_id_users_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "plan_items" ADD CONSTRAINT "plan_items_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "plan_items" ADD CONSTRAINT "plan_items_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "plan_items" ADD CONSTRAINT "plan_items_treatment_id_treatments_id_fk" FOREIGN KEY ("treatment_id") REFERENCES "public"."treatments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "plan_items" ADD CONSTRAINT "plan_items_area_id_treatment_areas_id_fk" FOREIGN KEY ("area_id") REFERENCES "public"."treatment_areas"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "plan_items" ADD CONSTRAINT "plan_items_medicine_id_medicines_id_fk" FOREIGN KEY ("medicine_id") REFERENCES "public"."medicines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "treatment_events" ADD CONSTRAINT "treatment_events_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "treatment_events" ADD CONSTRAINT "treatment_events_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "treatment_events" ADD CONSTRAINT "treatment_events_treatment_id_treatments_id_fk" FOREIGN KEY ("treatment_id") REFERENCES "public"."treatments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "treatment_events" ADD CONSTRAINT "treatment_events_author_id_users_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "treatment_photos" ADD CONSTRAINT "treatment_photos_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "treatment_photos" ADD CONSTRAINT "treatment_photos_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "treatment_photos" ADD CONSTRAINT "treatment_photos_treatment_id_treatments_id_fk" FOREIGN KEY ("treatment_id") REFERENCES "public"."treatments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "treatments" ADD CONSTRAINT "treatments_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "treatments" ADD CONSTRAINT "treatments_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "treatments" ADD CONSTRAINT "treatments_patient_id_patients_id_fk" FOREIGN KEY ("patient_id") REFERENCES "public"."patients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "treatments" ADD CONSTRAINT "treatments_treatment_type_id_treatment_types_id_fk" FOREIGN KEY ("treatment_type_id") REFERENCES "public"."treatment_types"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "treatments" ADD CONSTRAINT "treatments_injector_id_users_id_fk" FOREIGN KEY ("injector_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "treatments" ADD CONSTRAINT "treatments_booking_id_bookings_id_fk" FOREIGN KEY ("booking_id") REFERENCES "public"."bookings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "treatments" ADD CONSTRAINT "treatments_consent_id_signed_forms_id_fk" FOREIGN KEY ("consent_id") REFERENCES "public"."signed_forms"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "treatments" ADD CONSTRAINT "treatments_questionnaire_id_signed_forms_id_fk" FOREIGN KEY ("questionnaire_id") REFERENCES "public"."signed_forms"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "treatments" ADD CONSTRAINT "treatments_closed_by_id_users_id_fk" FOREIGN KEY ("closed_by_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "email_attachments" ADD CONSTRAINT "email_attachments_email_id_emails_id_fk" FOREIGN KEY ("email_id") REFERENCES "public"."emails"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "email_attachments" ADD CONSTRAINT "email_attachments_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "aftercare_requests_organisation_id_version_index" ON "aftercare_requests" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "aftercare_requests_treatment_id_index" ON "aftercare_requests" USING btree ("treatment_id");--> statement-breakpoint
CREATE INDEX "aftercare_settings_organisation_id_version_index" ON "aftercare_settings" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "aftercare_templates_organisation_id_version_index" ON "aftercare_templates" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "bookings_organisation_id_version_index" ON "bookings" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "bookings_clinic_id_day_index" ON "bookings" USING btree ("clinic_id","day");--> statement-breakpoint
CREATE INDEX "bookings_patient_id_index" ON "bookings" USING btree ("patient_id");--> statement-breakpoint
CREATE INDEX "consent_forms_organisation_id_version_index" ON "consent_forms" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "signed_forms_organisation_id_version_index" ON "signed_forms" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "signed_forms_patient_id_index" ON "signed_forms" USING btree ("patient_id");--> statement-breakpoint
CREATE INDEX "dispense_items_script_id_index" ON "dispense_items" USING btree ("script_id");--> statement-breakpoint
CREATE INDEX "dispense_requests_clinic_id_requested_at_index" ON "dispense_requests" USING btree ("clinic_id","requested_at");--> statement-breakpoint
CREATE INDEX "dispense_requests_patient_id_index" ON "dispense_requests" USING btree ("patient_id");--> statement-breakpoint
CREATE INDEX "stock_labels_clinic_id_version_index" ON "stock_labels" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "stock_labels_stock_batch_id_index" ON "stock_labels" USING btree ("stock_batch_id");--> statement-breakpoint
CREATE INDEX "adverse_entries_organisation_id_version_index" ON "adverse_entries" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "adverse_entries_event_id_index" ON "adverse_entries" USING btree ("event_id");--> statement-breakpoint
CREATE INDEX "adverse_events_organisation_id_version_index" ON "adverse_events" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "adverse_events_patient_id_index" ON "adverse_events" USING btree ("patient_id");--> statement-breakpoint
CREATE INDEX "adverse_events_clinic_id_occurred_at_index" ON "adverse_events" USING btree ("clinic_id","occurred_at");--> statement-breakpoint
CREATE INDEX "emergency_doses_organisation_id_version_index" ON "emergency_doses" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "emergency_doses_patient_id_index" ON "emergency_doses" USING btree ("patient_id");--> statement-breakpoint
CREATE INDEX "emergency_doses_line_id_index" ON "emergency_doses" USING btree ("line_id");--> statement-breakpoint
CREATE INDEX "formulary_switches_organisation_id_version_index" ON "formulary_switches" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "medicine_areas_organisation_id_version_index" ON "medicine_areas" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "medicine_listings_organisation_id_version_index" ON "medicine_listings" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "product_families_organisation_id_version_index" ON "product_families" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "product_methods_organisation_id_version_index" ON "product_methods" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "treatment_areas_organisation_id_version_index" ON "treatment_areas" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "treatment_types_organisation_id_version_index" ON "treatment_types" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "patient_files_organisation_id_version_index" ON "patient_files" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "patient_files_patient_id_index" ON "patient_files" USING btree ("patient_id");--> statement-breakpoint
CREATE INDEX "recall_contacts_batch_key_index" ON "recall_contacts" USING btree ("batch_key");--> statement-breakpoint
CREATE INDEX "recalls_organisation_id_version_index" ON "recalls" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "recalls_batch_key_index" ON "recalls" USING btree ("batch_key");--> statement-breakpoint
CREATE UNIQUE INDEX "recalls_one_in_force" ON "recalls" USING btree ("organisation_id","medicine_id","batch_key") WHERE lifted_at is null;--> statement-breakpoint
CREATE INDEX "script_items_organisation_id_version_index" ON "script_items" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "script_items_script_id_index" ON "script_items" USING btree ("script_id");--> statement-breakpoint
CREATE INDEX "script_photos_organisation_id_version_index" ON "script_photos" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "script_photos_script_id_index" ON "script_photos" USING btree ("script_id");--> statement-breakpoint
CREATE INDEX "script_uses_organisation_id_version_index" ON "script_uses" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "script_uses_script_id_index" ON "script_uses" USING btree ("script_id");--> statement-breakpoint
CREATE INDEX "script_uses_treatment_id_index" ON "script_uses" USING btree ("treatment_id");--> statement-breakpoint
CREATE INDEX "scripts_organisation_id_version_index" ON "scripts" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "scripts_patient_id_index" ON "scripts" USING btree ("patient_id");--> statement-breakpoint
CREATE INDEX "scripts_clinic_id_recorded_at_index" ON "scripts" USING btree ("clinic_id","recorded_at");--> statement-breakpoint
CREATE INDEX "scripts_status_clinic_id_index" ON "scripts" USING btree ("status","clinic_id");--> statement-breakpoint
CREATE INDEX "doses_organisation_id_version_index" ON "doses" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "doses_treatment_id_index" ON "doses" USING btree ("treatment_id");--> statement-breakpoint
CREATE INDEX "doses_patient_id_index" ON "doses" USING btree ("patient_id");--> statement-breakpoint
CREATE INDEX "doses_line_id_index" ON "doses" USING btree ("line_id");--> statement-breakpoint
CREATE INDEX "note_revisions_organisation_id_version_index" ON "note_revisions" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "note_revisions_treatment_id_index" ON "note_revisions" USING btree ("treatment_id");--> statement-breakpoint
CREATE INDEX "plan_items_organisation_id_version_index" ON "plan_items" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "plan_items_treatment_id_index" ON "plan_items" USING btree ("treatment_id");--> statement-breakpoint
CREATE INDEX "treatment_events_organisation_id_version_index" ON "treatment_events" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "treatment_events_treatment_id_index" ON "treatment_events" USING btree ("treatment_id");--> statement-breakpoint
CREATE INDEX "treatment_photos_organisation_id_version_index" ON "treatment_photos" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "treatment_photos_treatment_id_index" ON "treatment_photos" USING btree ("treatment_id");--> statement-breakpoint
CREATE INDEX "treatments_organisation_id_version_index" ON "treatments" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "treatments_patient_id_occurred_at_index" ON "treatments" USING btree ("patient_id","occurred_at");--> statement-breakpoint
CREATE INDEX "treatments_clinic_id_occurred_at_index" ON "treatments" USING btree ("clinic_id","occurred_at");--> statement-breakpoint
CREATE INDEX "treatments_booking_id_index" ON "treatments" USING btree ("booking_id");--> statement-breakpoint
ALTER TABLE "patients" ADD CONSTRAINT "patients_merged_into_id_patients_id_fk" FOREIGN KEY ("merged_into_id") REFERENCES "public"."patients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "register_lines_patient_id_index" ON "register_lines" USING btree ("patient_id");--> statement-breakpoint
CREATE INDEX "stock_batches_batch_key_index" ON "stock_batches" USING btree ("batch_key");--> statement-breakpoint
CREATE INDEX "patients_organisation_id_search_text_index" ON "patients" USING btree ("organisation_id","search_text");--> statement-breakpoint
CREATE INDEX "patients_ever_archived" ON "patients" USING btree ("organisation_id","version") WHERE archived_at is not null or restored_at is not null;--> statement-breakpoint
ALTER TABLE "register_lines" ADD CONSTRAINT "register_lines_dose_names_its_patient" CHECK (type <> 'administered' or patient_id is not null or 'emergency' = any (flags));--> statement-breakpoint
ALTER TABLE "stored_files" ADD CONSTRAINT "stored_files_purpose_known" CHECK (purpose in ('compliance', 'clinical'));--> statement-breakpoint
ALTER TABLE "stored_files" ADD CONSTRAINT "stored_files_kind_known" CHECK (kind in ('photo', 'video', 'document'));--> statement-breakpoint
ALTER TABLE "patients" ADD CONSTRAINT "patients_gender_known" CHECK (gender in ('female', 'male', 'non-binary', 'other'));--> statement-breakpoint
ALTER TABLE "patients" ADD CONSTRAINT "patients_state_known" CHECK (state in ('ACT', 'NSW', 'NT', 'QLD', 'SA', 'TAS', 'VIC', 'WA'));--> statement-breakpoint
CREATE POLICY "tenant" ON "aftercare_requests" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "aftercare_settings" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "aftercare_settings" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "aftercare_templates" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "aftercare_templates" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "bookings" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "consent_forms" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "consent_forms" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "form_editions" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "form_editions" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "signed_forms" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "dispense_fees" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "dispense_fees" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "dispense_items" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "dispense_requests" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "stock_labels" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "adverse_entries" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "adverse_events" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "emergency_doses" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "formulary_switches" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "medicine_areas" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "medicine_areas" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "medicine_listings" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "medicine_listings" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "product_families" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "product_families" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "product_methods" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "product_methods" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "treatment_areas" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "treatment_areas" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "treatment_types" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "treatment_types" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "patient_files" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "patient_uploads" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "recall_contacts" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "recalls" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "recalls" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "script_items" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "script_photos" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "script_uses" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "scripts" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "doses" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "note_revisions" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "plan_items" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "treatment_events" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "treatment_photos" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "treatments" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "email_attachments" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));