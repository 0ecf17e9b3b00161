CREATE TABLE "treatment_areas" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"name" text NOT NULL,
	"site" text,
	"active" boolean NOT NULL,
	CONSTRAINT "treatment_areas_site_known" CHECK (site in ('forehead', 'glabella', 'brow', 'temple', 'crows-feet', 'tear-trough', 'nose', 'cheek', 'nasolabial', 'lips', 'marionette', 'masseter', 'jawline', 'chin', 'neck', 'chest', 'shoulder', 'underarm', 'abdomen', 'hand', 'thigh'))
);
--> statement-breakpoint
ALTER TABLE "treatment_areas" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "treatment_types" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"name" text NOT NULL,
	"category" text NOT NULL,
	"repeat_weeks" integer,
	"active" boolean NOT NULL,
	CONSTRAINT "treatment_types_category_known" CHECK (category in ('toxin', 'filler', 'other'))
);
--> statement-breakpoint
ALTER TABLE "treatment_types" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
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
	"past_since" timestamp (3) with time zone,
	CONSTRAINT "treatments_status_known" CHECK (status in ('open', 'signed', 'cancelled', 'historical')),
	CONSTRAINT "treatments_outcome_known" CHECK (outcome in ('as-planned', 'partly-done', 'not-treated', 'complication')),
	CONSTRAINT "treatments_closed_says_when" CHECK ((status = 'open') = (closed_at is null))
);
--> statement-breakpoint
ALTER TABLE "treatments" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "stored_files" DROP CONSTRAINT "stored_files_purpose_known";--> statement-breakpoint
ALTER TABLE "patients" ADD COLUMN "email" text;--> statement-breakpoint
ALTER TABLE "patients" ADD COLUMN "address" text;--> statement-breakpoint
ALTER TABLE "patients" ADD COLUMN "merged_into_id" uuid;--> statement-breakpoint
ALTER TABLE "patients" ADD COLUMN "merged_ids" uuid[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "treatment_areas" ADD CONSTRAINT "treatment_areas_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "treatment_types" ADD CONSTRAINT "treatment_types_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "doses" ADD CONSTRAINT "doses_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "doses" ADD CONSTRAINT "doses_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "doses" ADD CONSTRAINT "doses_treatment_id_treatments_id_fk" FOREIGN KEY ("treatment_id") REFERENCES "public"."treatments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "doses" ADD CONSTRAINT "doses_area_id_treatment_areas_id_fk" FOREIGN KEY ("area_id") REFERENCES "public"."treatment_areas"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "doses" ADD CONSTRAINT "doses_medicine_id_medicines_id_fk" FOREIGN KEY ("medicine_id") REFERENCES "public"."medicines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "doses" ADD CONSTRAINT "doses_patient_id_patients_id_fk" FOREIGN KEY ("patient_id") REFERENCES "public"."patients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "doses" ADD CONSTRAINT "doses_line_id_register_lines_id_fk" FOREIGN KEY ("line_id") REFERENCES "public"."register_lines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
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
ALTER TABLE "treatments" ADD CONSTRAINT "treatments_closed_by_id_users_id_fk" FOREIGN KEY ("closed_by_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "treatment_areas_organisation_id_version_index" ON "treatment_areas" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "treatment_types_organisation_id_version_index" ON "treatment_types" USING btree ("organisation_id","version");--> statement-breakpoint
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
ALTER TABLE "stored_files" ADD CONSTRAINT "stored_files_purpose_known" CHECK (purpose in ('compliance', 'clinical'));--> statement-breakpoint
CREATE POLICY "tenant" ON "treatment_areas" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "treatment_areas" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "treatment_types" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "treatment_types" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "doses" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "note_revisions" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "plan_items" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "treatment_events" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "treatment_photos" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "treatments" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));
--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON note_revisions
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON treatment_events
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
