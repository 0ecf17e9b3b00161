CREATE SEQUENCE "public"."order_numbers" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 100001 CACHE 1;--> statement-breakpoint
CREATE TABLE "cart_lines" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"variant_id" uuid NOT NULL,
	"name" text NOT NULL,
	"quantity" integer NOT NULL,
	"seen_cents" integer NOT NULL,
	"added_at" timestamp (3) with time zone NOT NULL,
	"set_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "cart_lines_clinicId_userId_variantId_unique" UNIQUE("clinic_id","user_id","variant_id"),
	CONSTRAINT "cart_lines_not_negative" CHECK (quantity >= 0)
);
--> statement-breakpoint
ALTER TABLE "cart_lines" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "cart_vouchers" (
	"organisation_id" uuid NOT NULL,
	"clinic_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"voucher_id" uuid,
	CONSTRAINT "cart_vouchers_clinic_id_user_id_pk" PRIMARY KEY("clinic_id","user_id")
);
--> statement-breakpoint
ALTER TABLE "cart_vouchers" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "arrivals" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"order_id" uuid NOT NULL,
	"line_id" uuid NOT NULL,
	"variant_id" uuid NOT NULL,
	"packs" integer NOT NULL,
	"condition" text NOT NULL,
	"batch" text,
	"stock_batch_id" uuid,
	"at" timestamp (3) with time zone NOT NULL,
	"by_name" text NOT NULL,
	"active" boolean NOT NULL,
	CONSTRAINT "arrivals_condition_known" CHECK (condition in ('good', 'short', 'damaged', 'warm')),
	CONSTRAINT "arrivals_above_zero" CHECK (packs > 0)
);
--> statement-breakpoint
ALTER TABLE "arrivals" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "invoice_counters" (
	"prefix" text PRIMARY KEY NOT NULL,
	"last" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "invoice_lines" (
	"invoice_id" uuid NOT NULL,
	"organisation_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"description" text NOT NULL,
	"detail" text NOT NULL,
	"quantity" integer,
	"unit_cents" integer,
	"net_cents" integer NOT NULL,
	"tax_code" text NOT NULL,
	"gst_cents" integer NOT NULL,
	CONSTRAINT "invoice_lines_invoice_id_position_pk" PRIMARY KEY("invoice_id","position")
);
--> statement-breakpoint
ALTER TABLE "invoice_lines" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "invoices" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"clinic_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"number" text NOT NULL,
	"order_id" uuid,
	"subject" text NOT NULL,
	"adjusts_id" uuid,
	"reason" text,
	"issued_at" timestamp (3) with time zone NOT NULL,
	"due_on" date,
	"paid_with" text,
	"seller" jsonb NOT NULL,
	"buyer" jsonb NOT NULL,
	"gst_cents" integer NOT NULL,
	"total_cents" integer NOT NULL,
	CONSTRAINT "invoices_number_unique" UNIQUE("number"),
	CONSTRAINT "invoices_kind_known" CHECK (kind in ('tax-invoice', 'adjustment-note')),
	CONSTRAINT "invoices_note_adjusts_one" CHECK ((kind = 'adjustment-note') = (adjusts_id is not null))
);
--> statement-breakpoint
ALTER TABLE "invoices" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "sellers" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"name" text NOT NULL,
	"abn" text NOT NULL,
	"address" text NOT NULL,
	"email" text NOT NULL,
	"bsb" text NOT NULL,
	"account_number" text NOT NULL,
	"terms_days" integer NOT NULL
);
--> statement-breakpoint
ALTER TABLE "sellers" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "order_approval_links" (
	"organisation_id" uuid NOT NULL,
	"request_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"hash" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "order_approval_links_request_id_user_id_pk" PRIMARY KEY("request_id","user_id")
);
--> statement-breakpoint
ALTER TABLE "order_approval_links" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "order_checkouts" (
	"order_id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"clinic_id" uuid NOT NULL,
	"quote_key" text,
	"in_cart" boolean NOT NULL,
	"method_id" uuid
);
--> statement-breakpoint
ALTER TABLE "order_checkouts" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "order_events" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"order_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	"status" text NOT NULL,
	"text" text NOT NULL,
	"by_name" text
);
--> statement-breakpoint
ALTER TABLE "order_events" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "order_lines" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"order_id" uuid NOT NULL,
	"part_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"product_id" uuid NOT NULL,
	"variant_id" uuid NOT NULL,
	"name" text NOT NULL,
	"sku" text NOT NULL,
	"image_id" uuid,
	"prescription_only" boolean NOT NULL,
	"cold_chain" boolean NOT NULL,
	"terms" text,
	"quantity" integer NOT NULL,
	"list_cents" integer NOT NULL,
	"unit_cents" integer NOT NULL,
	"discount_cents" integer NOT NULL,
	"voucher_cents" integer NOT NULL,
	"net_cents" integer NOT NULL,
	"tax_code" text NOT NULL,
	"gst_cents" integer NOT NULL,
	"steps" jsonb NOT NULL,
	"packs" jsonb NOT NULL,
	"shipped" integer NOT NULL,
	"received" integer NOT NULL,
	"cancelled" integer NOT NULL,
	"refunded" integer NOT NULL,
	"refunded_cents" integer NOT NULL,
	"refunded_gst_cents" integer NOT NULL,
	CONSTRAINT "order_lines_orderId_variantId_unique" UNIQUE("order_id","variant_id"),
	CONSTRAINT "order_lines_add_up" CHECK (net_cents = unit_cents * quantity - discount_cents - voucher_cents and net_cents >= 0),
	CONSTRAINT "order_lines_counts_in_range" CHECK (shipped >= 0 and cancelled >= 0 and shipped + cancelled <= quantity and refunded <= quantity),
	CONSTRAINT "order_lines_refund_in_range" CHECK (refunded_cents between 0 and net_cents and refunded_gst_cents between 0 and gst_cents)
);
--> statement-breakpoint
ALTER TABLE "order_lines" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "order_parts" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"order_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"status" text NOT NULL,
	"supplier_id" uuid NOT NULL,
	"supplier_name" text NOT NULL,
	"delivery_cents" integer NOT NULL,
	"delivery_gst_cents" integer NOT NULL,
	"delivery_reason" text NOT NULL,
	"delivery_refunded" boolean NOT NULL,
	CONSTRAINT "order_parts_orderId_supplierId_unique" UNIQUE("order_id","supplier_id"),
	CONSTRAINT "order_parts_status_known" CHECK (status in ('waiting', 'placed', 'processing', 'part-shipped', 'shipped', 'delivered', 'cancelled'))
);
--> statement-breakpoint
ALTER TABLE "order_parts" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "orders" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"number" text NOT NULL,
	"status" text NOT NULL,
	"submitted_at" timestamp (3) with time zone NOT NULL,
	"buyer_id" uuid NOT NULL,
	"buyer_name" text NOT NULL,
	"placed_at" timestamp (3) with time zone,
	"closed_at" timestamp (3) with time zone,
	"deliver_to" text NOT NULL,
	"reference" text,
	"note" text,
	"voucher_code" text,
	"needs_approval" boolean NOT NULL,
	"decided_at" timestamp (3) with time zone,
	"decided_by_id" uuid,
	"decided_by_name" text,
	"decision_note" text,
	"pay_by" text,
	"paid_with" text,
	"payment_status" text NOT NULL,
	"payment_failure" text,
	"invoice_number" text,
	"subtotal_cents" integer NOT NULL,
	"voucher_cents" integer NOT NULL,
	"delivery_cents" integer NOT NULL,
	"gst_cents" integer NOT NULL,
	"total_cents" integer NOT NULL,
	"refunded_cents" integer NOT NULL,
	CONSTRAINT "orders_number_unique" UNIQUE("number"),
	CONSTRAINT "orders_status_known" CHECK (status in ('awaiting-approval', 'awaiting-payment', 'payment-failed', 'placed', 'part-shipped', 'shipped', 'delivered', 'rejected', 'cancelled')),
	CONSTRAINT "orders_payment_status_known" CHECK (payment_status in ('unpaid', 'processing', 'needs-action', 'failed', 'on-account', 'paid')),
	CONSTRAINT "orders_add_up" CHECK (total_cents = subtotal_cents - voucher_cents + delivery_cents + gst_cents),
	CONSTRAINT "orders_refund_in_range" CHECK (refunded_cents between 0 and total_cents)
);
--> statement-breakpoint
ALTER TABLE "orders" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "order_survey_answers" (
	"order_id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"rating" integer NOT NULL,
	"comment" text,
	"answered_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "order_survey_answers_in_range" CHECK (rating between 1 and 5)
);
--> statement-breakpoint
ALTER TABLE "order_survey_answers" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "credit_photos" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"sha256" text NOT NULL,
	"kind" text NOT NULL,
	"bytes" integer NOT NULL,
	"name" text NOT NULL,
	"order_id" uuid NOT NULL,
	"credit_id" uuid NOT NULL,
	"added_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "credit_photos" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "credit_requests" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"order_id" uuid NOT NULL,
	"line_id" uuid NOT NULL,
	"name" text NOT NULL,
	"packs" integer NOT NULL,
	"problem" text NOT NULL,
	"batch" text,
	"note" text,
	"claimed_cents" integer NOT NULL,
	"status" text NOT NULL,
	"requested_at" timestamp (3) with time zone NOT NULL,
	"requested_by_name" text NOT NULL,
	"decided_at" timestamp (3) with time zone,
	"decided_by_name" text,
	"decision_note" text,
	"credited_cents" integer,
	"disposal" text,
	"disposed_at" timestamp (3) with time zone,
	"disposed_by_name" text,
	CONSTRAINT "credit_requests_status_known" CHECK (status in ('open', 'approved', 'declined', 'withdrawn')),
	CONSTRAINT "credit_requests_problem_known" CHECK (problem in ('short', 'damaged', 'warm')),
	CONSTRAINT "credit_requests_in_range" CHECK (packs > 0 and claimed_cents >= 0)
);
--> statement-breakpoint
ALTER TABLE "credit_requests" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "shipments" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"order_id" uuid NOT NULL,
	"part_id" uuid NOT NULL,
	"carrier" text NOT NULL,
	"tracking_number" text,
	"tracking_url" text,
	"shipped_at" timestamp (3) with time zone NOT NULL,
	"lines" jsonb NOT NULL,
	"active" boolean NOT NULL
);
--> statement-breakpoint
ALTER TABLE "shipments" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "payment_methods" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"clinic_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"stripe_id" text NOT NULL,
	"label" text NOT NULL,
	"brand" text NOT NULL,
	"last4" text NOT NULL,
	"expiry_month" integer NOT NULL,
	"expiry_year" integer NOT NULL,
	"is_default" boolean NOT NULL,
	"added_at" timestamp (3) with time zone NOT NULL,
	"added_by_id" uuid NOT NULL,
	"removed_at" timestamp (3) with time zone,
	CONSTRAINT "payment_methods_stripeId_unique" UNIQUE("stripe_id")
);
--> statement-breakpoint
ALTER TABLE "payment_methods" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "payments" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"clinic_id" uuid NOT NULL,
	"order_id" uuid,
	"method_id" uuid NOT NULL,
	"amount_cents" integer NOT NULL,
	"description" text NOT NULL,
	"unattended" boolean NOT NULL,
	"state" text NOT NULL,
	"intent_id" text,
	"failure" text,
	"started_at" timestamp (3) with time zone NOT NULL,
	"abandoned_at" timestamp (3) with time zone,
	"settled_at" timestamp (3) with time zone,
	CONSTRAINT "payments_intentId_unique" UNIQUE("intent_id"),
	CONSTRAINT "payments_state_known" CHECK (state in ('pending', 'needs-action', 'succeeded', 'failed')),
	CONSTRAINT "payments_above_zero" CHECK (amount_cents > 0)
);
--> statement-breakpoint
ALTER TABLE "payments" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "refunds" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"clinic_id" uuid NOT NULL,
	"payment_id" uuid NOT NULL,
	"amount_cents" integer NOT NULL,
	"state" text NOT NULL,
	"stripe_id" text,
	"failure" text,
	"asked_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "refunds_stripeId_unique" UNIQUE("stripe_id"),
	CONSTRAINT "refunds_state_known" CHECK (state in ('pending', 'succeeded', 'failed')),
	CONSTRAINT "refunds_above_zero" CHECK (amount_cents > 0)
);
--> statement-breakpoint
ALTER TABLE "refunds" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "stripe_customers" (
	"clinic_id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"stripe_id" text NOT NULL,
	CONSTRAINT "stripe_customers_stripeId_unique" UNIQUE("stripe_id")
);
--> statement-breakpoint
ALTER TABLE "stripe_customers" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "stripe_events" (
	"id" text PRIMARY KEY NOT NULL,
	"type" text NOT NULL,
	"received_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "stripe_events" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "pos_prices" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"name" text NOT NULL,
	"treatment_type_id" uuid,
	"medicine_id" uuid,
	"unit" text,
	"price_cents" integer NOT NULL,
	"tax_code" text NOT NULL,
	"active" boolean NOT NULL,
	"set_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "pos_prices_kind_known" CHECK (kind in ('treatment', 'medicine', 'retail', 'service')),
	CONSTRAINT "pos_prices_tax_code_known" CHECK (tax_code in ('gst', 'gst-free'))
);
--> statement-breakpoint
ALTER TABLE "pos_prices" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "pos_sale_lines" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"sale_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"name" text NOT NULL,
	"quantity" bigint NOT NULL,
	"unit" text,
	"unit_cents" integer NOT NULL,
	"tax_code" text NOT NULL,
	"discount_cents" integer NOT NULL,
	"total_cents" integer NOT NULL,
	"gst_cents" integer NOT NULL,
	"refunded_cents" integer NOT NULL,
	CONSTRAINT "pos_sale_lines_tax_code_known" CHECK (tax_code in ('gst', 'gst-free'))
);
--> statement-breakpoint
ALTER TABLE "pos_sale_lines" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "pos_refunds" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"total_cents" integer NOT NULL,
	"gst_cents" integer NOT NULL,
	"terminal_cents" integer NOT NULL,
	"cash_cents" integer NOT NULL,
	"sale_id" uuid NOT NULL,
	"refunded_at" timestamp (3) with time zone NOT NULL,
	"refunded_by_name" text NOT NULL,
	"reason" text NOT NULL,
	CONSTRAINT "pos_refunds_paid_in_full" CHECK (least(gst_cents, terminal_cents, cash_cents) >= 0 and abs(terminal_cents + cash_cents - total_cents) <= 2)
);
--> statement-breakpoint
ALTER TABLE "pos_refunds" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "pos_sales" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"total_cents" integer NOT NULL,
	"gst_cents" integer NOT NULL,
	"terminal_cents" integer NOT NULL,
	"cash_cents" integer NOT NULL,
	"number" integer NOT NULL,
	"patient_id" uuid,
	"treatment_id" uuid,
	"buyer_name" text,
	"seller_name" text NOT NULL,
	"abn" text,
	"sold_at" timestamp (3) with time zone NOT NULL,
	"sold_by_id" uuid NOT NULL,
	"sold_by_name" text NOT NULL,
	"discount_cents" integer NOT NULL,
	"tendered_cents" integer,
	"terminal_reference" text,
	"refunded_cents" integer NOT NULL,
	CONSTRAINT "pos_sales_clinicId_number_unique" UNIQUE("clinic_id","number"),
	CONSTRAINT "pos_sales_paid_in_full" CHECK (least(gst_cents, terminal_cents, cash_cents) >= 0 and abs(terminal_cents + cash_cents - total_cents) <= 2)
);
--> statement-breakpoint
ALTER TABLE "pos_sales" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "pos_tills" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"seller_name" text,
	"abn" text,
	"footer" text,
	"details_set_at" timestamp (3) with time zone,
	"last_number" integer NOT NULL,
	CONSTRAINT "pos_tills_one_each" CHECK (id = clinic_id)
);
--> statement-breakpoint
ALTER TABLE "pos_tills" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "product_enquiries" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"product_id" uuid NOT NULL,
	"product_name" text NOT NULL,
	"message" text NOT NULL,
	"asked_at" timestamp (3) with time zone NOT NULL,
	"asked_by_id" uuid NOT NULL,
	"asked_by_name" text NOT NULL,
	"answer" text,
	"answered_at" timestamp (3) with time zone,
	"answered_by_name" text
);
--> statement-breakpoint
ALTER TABLE "product_enquiries" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "shop_blocks" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"page_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"block" jsonb NOT NULL,
	"active" boolean DEFAULT true NOT NULL
);
--> statement-breakpoint
ALTER TABLE "shop_blocks" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "shop_pages" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"slug" text,
	"brand_id" uuid,
	"title" text NOT NULL,
	"active" boolean DEFAULT true NOT NULL,
	CONSTRAINT "shop_pages_slug_unique" UNIQUE("slug"),
	CONSTRAINT "shop_pages_brandId_unique" UNIQUE("brand_id"),
	CONSTRAINT "shop_pages_one_address" CHECK (num_nonnulls(slug, brand_id) = 1)
);
--> statement-breakpoint
ALTER TABLE "shop_pages" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "store_alerts" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"title" text NOT NULL,
	"message" text NOT NULL,
	"tone" text NOT NULL,
	"place" text NOT NULL,
	"brand_id" uuid,
	"category_id" uuid,
	"product_id" uuid,
	"starts_at" timestamp (3) with time zone,
	"ends_at" timestamp (3) with time zone,
	"names_medicine" boolean DEFAULT false NOT NULL,
	"active" boolean DEFAULT true NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "store_alerts_place_known" CHECK (place in ('store', 'brand', 'category', 'product', 'checkout')),
	CONSTRAINT "store_alerts_tone_known" CHECK (tone in ('neutral', 'success', 'warning', 'danger')),
	CONSTRAINT "store_alerts_in_order" CHECK (ends_at > starts_at),
	CONSTRAINT "store_alerts_about_its_place" CHECK ((place = 'brand') = (brand_id is not null) and (place = 'category') = (category_id is not null) and (place = 'product') = (product_id is not null))
);
--> statement-breakpoint
ALTER TABLE "store_alerts" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "store_access_rules" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"variant_id" uuid,
	"product_id" uuid,
	"brand_id" uuid,
	"category_id" uuid,
	"supplier_id" uuid,
	"effect" text NOT NULL,
	"reason" text DEFAULT '' NOT NULL,
	"active" boolean DEFAULT true NOT NULL,
	CONSTRAINT "store_access_rules_one_target" CHECK (num_nonnulls(variant_id, product_id, brand_id, category_id, supplier_id) <= 1),
	CONSTRAINT "store_access_rules_effect_known" CHECK (effect in ('allow', 'block')),
	CONSTRAINT "store_access_rules_by_product" CHECK (variant_id is null and (effect = 'block' or product_id is not null))
);
--> statement-breakpoint
ALTER TABLE "store_access_rules" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "account_levels" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"name" text NOT NULL,
	"active" boolean DEFAULT true NOT NULL,
	"percent_off" integer DEFAULT 0 NOT NULL,
	"position" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "account_levels_in_range" CHECK (percent_off between 0 and 10000)
);
--> statement-breakpoint
ALTER TABLE "account_levels" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "discount_groups" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"name" text NOT NULL,
	"active" boolean DEFAULT true NOT NULL
);
--> statement-breakpoint
ALTER TABLE "discount_groups" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "discounts" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"name" text NOT NULL,
	"active" boolean DEFAULT true NOT NULL,
	"variant_id" uuid,
	"product_id" uuid,
	"brand_id" uuid,
	"category_id" uuid,
	"supplier_id" uuid,
	"starts_at" timestamp (3) with time zone,
	"ends_at" timestamp (3) with time zone,
	"value" integer DEFAULT 0 NOT NULL,
	"method" text NOT NULL,
	"kind" text NOT NULL,
	"group_id" uuid,
	"minimum_quantity" integer DEFAULT 1 NOT NULL,
	"minimum_spend_cents" integer DEFAULT 0 NOT NULL,
	"account_level_id" uuid,
	CONSTRAINT "discounts_one_target" CHECK (num_nonnulls(variant_id, product_id, brand_id, category_id, supplier_id) <= 1),
	CONSTRAINT "discounts_method_known" CHECK (method in ('percent', 'amount', 'price', 'line')),
	CONSTRAINT "discounts_in_range" CHECK (value >= 0 and (method <> 'percent' or value <= 10000) and ends_at > starts_at),
	CONSTRAINT "discounts_kind_known" CHECK (kind in ('promotion', 'bulk', 'group', 'free-shipping')),
	CONSTRAINT "discounts_group_named" CHECK ((kind = 'group') = (group_id is not null))
);
--> statement-breakpoint
ALTER TABLE "discounts" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "discount_group_products" (
	"organisation_id" uuid DEFAULT '00000000-0000-4000-8000-000000000001' NOT NULL,
	"active" boolean DEFAULT true NOT NULL,
	"position" integer DEFAULT 0 NOT NULL,
	"group_id" uuid NOT NULL,
	"product_id" uuid NOT NULL,
	CONSTRAINT "discount_group_products_group_id_product_id_pk" PRIMARY KEY("group_id","product_id")
);
--> statement-breakpoint
ALTER TABLE "discount_group_products" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "price_adjustments" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"name" text NOT NULL,
	"active" boolean DEFAULT true NOT NULL,
	"clinic_id" uuid NOT NULL,
	"variant_id" uuid,
	"product_id" uuid,
	"brand_id" uuid,
	"category_id" uuid,
	"supplier_id" uuid,
	"starts_at" timestamp (3) with time zone,
	"ends_at" timestamp (3) with time zone,
	"value" integer DEFAULT 0 NOT NULL,
	"method" text NOT NULL,
	CONSTRAINT "price_adjustments_one_target" CHECK (num_nonnulls(variant_id, product_id, brand_id, category_id, supplier_id) <= 1),
	CONSTRAINT "price_adjustments_method_known" CHECK (method in ('percent', 'amount', 'price', 'line')),
	CONSTRAINT "price_adjustments_in_range" CHECK (value >= 0 and (method <> 'percent' or value <= 10000) and ends_at > starts_at)
);
--> statement-breakpoint
ALTER TABLE "price_adjustments" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "store_accounts" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"clinic_id" uuid NOT NULL,
	"account_level_id" uuid,
	"doctor_approval_flow_enabled" boolean DEFAULT false NOT NULL,
	"custodian_id" uuid,
	"on_account" boolean DEFAULT true NOT NULL,
	"pos_enabled" boolean DEFAULT false NOT NULL,
	CONSTRAINT "store_accounts_one_each" CHECK (id = clinic_id)
);
--> statement-breakpoint
ALTER TABLE "store_accounts" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "voucher_uses" (
	"order_id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"clinic_id" uuid NOT NULL,
	"voucher_id" uuid NOT NULL,
	"used_at" timestamp (3) with time zone NOT NULL,
	"released_at" timestamp (3) with time zone
);
--> statement-breakpoint
ALTER TABLE "voucher_uses" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "vouchers" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"name" text NOT NULL,
	"active" boolean DEFAULT true NOT NULL,
	"variant_id" uuid,
	"product_id" uuid,
	"brand_id" uuid,
	"category_id" uuid,
	"supplier_id" uuid,
	"starts_at" timestamp (3) with time zone,
	"ends_at" timestamp (3) with time zone,
	"value" integer DEFAULT 0 NOT NULL,
	"code" text NOT NULL,
	"method" text NOT NULL,
	"minimum_spend_cents" integer DEFAULT 0 NOT NULL,
	"clinic_id" uuid,
	"most_uses" integer,
	"most_uses_per_clinic" integer,
	CONSTRAINT "vouchers_one_target" CHECK (num_nonnulls(variant_id, product_id, brand_id, category_id, supplier_id) <= 1),
	CONSTRAINT "vouchers_method_known" CHECK (method in ('percent', 'amount', 'free-shipping')),
	CONSTRAINT "vouchers_in_range" CHECK (value >= 0 and (method <> 'percent' or value <= 10000) and ends_at > starts_at)
);
--> statement-breakpoint
ALTER TABLE "vouchers" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "brands" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"name" text NOT NULL,
	"active" boolean DEFAULT true NOT NULL,
	"slug" text NOT NULL,
	"description" text DEFAULT '' NOT NULL,
	"image_id" uuid,
	"popular" boolean DEFAULT false NOT NULL,
	"position" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
ALTER TABLE "brands" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "store_bundle_items" (
	"organisation_id" uuid DEFAULT '00000000-0000-4000-8000-000000000001' NOT NULL,
	"active" boolean DEFAULT true NOT NULL,
	"position" integer DEFAULT 0 NOT NULL,
	"product_id" uuid NOT NULL,
	"variant_id" uuid NOT NULL,
	"quantity" integer NOT NULL,
	CONSTRAINT "store_bundle_items_product_id_variant_id_pk" PRIMARY KEY("product_id","variant_id"),
	CONSTRAINT "store_bundle_items_above_zero" CHECK (quantity > 0)
);
--> statement-breakpoint
ALTER TABLE "store_bundle_items" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "categories" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"name" text NOT NULL,
	"active" boolean DEFAULT true NOT NULL,
	"slug" text NOT NULL,
	"description" text DEFAULT '' NOT NULL,
	"image_id" uuid,
	"popular" boolean DEFAULT false NOT NULL,
	"position" integer DEFAULT 0 NOT NULL,
	"parent_id" uuid,
	CONSTRAINT "categories_not_own_parent" CHECK (parent_id <> id)
);
--> statement-breakpoint
ALTER TABLE "categories" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "store_product_categories" (
	"organisation_id" uuid DEFAULT '00000000-0000-4000-8000-000000000001' NOT NULL,
	"active" boolean DEFAULT true NOT NULL,
	"position" integer DEFAULT 0 NOT NULL,
	"product_id" uuid NOT NULL,
	"category_id" uuid NOT NULL,
	CONSTRAINT "store_product_categories_product_id_category_id_pk" PRIMARY KEY("product_id","category_id")
);
--> statement-breakpoint
ALTER TABLE "store_product_categories" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "store_product_images" (
	"organisation_id" uuid DEFAULT '00000000-0000-4000-8000-000000000001' NOT NULL,
	"active" boolean DEFAULT true NOT NULL,
	"position" integer DEFAULT 0 NOT NULL,
	"product_id" uuid NOT NULL,
	"media_id" uuid NOT NULL,
	"shown" boolean DEFAULT true NOT NULL,
	CONSTRAINT "store_product_images_product_id_media_id_pk" PRIMARY KEY("product_id","media_id")
);
--> statement-breakpoint
ALTER TABLE "store_product_images" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "reporting_categories" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"name" text NOT NULL,
	"active" boolean DEFAULT true NOT NULL,
	"parent_id" uuid
);
--> statement-breakpoint
ALTER TABLE "reporting_categories" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "store_media" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"sha256" text NOT NULL,
	"name" text DEFAULT '' NOT NULL,
	"stored_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "store_media_sha256_unique" UNIQUE("sha256")
);
--> statement-breakpoint
ALTER TABLE "store_media" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "store_products" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"name" text NOT NULL,
	"active" boolean DEFAULT true NOT NULL,
	"slug" text NOT NULL,
	"description" text DEFAULT '' NOT NULL,
	"type" text DEFAULT '' NOT NULL,
	"supplier_id" uuid NOT NULL,
	"brand_id" uuid,
	"reporting_category_id" uuid,
	"prescription_only" boolean DEFAULT false NOT NULL,
	"cold_chain" boolean DEFAULT false NOT NULL,
	"tax_code" text DEFAULT 'gst' NOT NULL,
	"terms" text,
	"hidden" boolean DEFAULT false NOT NULL,
	"delivery_fee_cents" integer,
	"custom_delivery_fee_cents" integer,
	"position" integer DEFAULT 0 NOT NULL,
	"brand_position" integer DEFAULT 0 NOT NULL,
	"added_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "store_products_tax_code_known" CHECK (tax_code in ('gst', 'gst-free'))
);
--> statement-breakpoint
ALTER TABLE "store_products" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "store_stock" (
	"variant_id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid DEFAULT '00000000-0000-4000-8000-000000000001' NOT NULL,
	"on_hand" integer,
	CONSTRAINT "store_stock_not_negative" CHECK (on_hand >= 0)
);
--> statement-breakpoint
ALTER TABLE "store_stock" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "store_variants" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"name" text NOT NULL,
	"active" boolean DEFAULT true NOT NULL,
	"product_id" uuid NOT NULL,
	"sku" text NOT NULL,
	"price_cents" integer NOT NULL,
	"minimum_quantity" integer DEFAULT 1 NOT NULL,
	"medicine_id" uuid,
	"pack_quantity" bigint,
	"position" integer DEFAULT 0 NOT NULL,
	"stock_left" integer,
	"sage_item_code" text,
	"sage_nominal_code" text,
	CONSTRAINT "store_variants_in_range" CHECK (price_cents >= 0 and minimum_quantity > 0 and pack_quantity > 0),
	CONSTRAINT "store_variants_medicine_has_pack" CHECK ((medicine_id is null) = (pack_quantity is null))
);
--> statement-breakpoint
ALTER TABLE "store_variants" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "suppliers" (
	"id" uuid PRIMARY KEY NOT NULL,
	"organisation_id" uuid NOT NULL,
	"version" bigint NOT NULL,
	"name" text NOT NULL,
	"active" boolean DEFAULT true NOT NULL,
	"delivery_fee_cents" integer DEFAULT 0 NOT NULL,
	"free_delivery_from_cents" integer,
	"minimum_order_cents" integer DEFAULT 0 NOT NULL,
	"lead_days" integer,
	"email" text NOT NULL,
	"contact_name" text,
	"phone" text,
	"abn" text,
	"address" text,
	"state" text,
	"postcode" text,
	"latitude" double precision,
	"longitude" double precision,
	"staff_organisation_id" uuid
);
--> statement-breakpoint
ALTER TABLE "suppliers" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "stored_files" DROP CONSTRAINT "stored_files_purpose_known";--> statement-breakpoint
ALTER TABLE "clinics" ADD COLUMN "latitude" double precision;--> statement-breakpoint
ALTER TABLE "clinics" ADD COLUMN "longitude" double precision;--> statement-breakpoint
ALTER TABLE "organisations" ADD COLUMN "is_approved" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "organisations" ADD COLUMN "abn" text;--> statement-breakpoint
ALTER TABLE "cart_lines" ADD CONSTRAINT "cart_lines_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cart_lines" ADD CONSTRAINT "cart_lines_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cart_lines" ADD CONSTRAINT "cart_lines_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cart_lines" ADD CONSTRAINT "cart_lines_variant_id_store_variants_id_fk" FOREIGN KEY ("variant_id") REFERENCES "public"."store_variants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cart_vouchers" ADD CONSTRAINT "cart_vouchers_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cart_vouchers" ADD CONSTRAINT "cart_vouchers_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cart_vouchers" ADD CONSTRAINT "cart_vouchers_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cart_vouchers" ADD CONSTRAINT "cart_vouchers_voucher_id_vouchers_id_fk" FOREIGN KEY ("voucher_id") REFERENCES "public"."vouchers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "arrivals" ADD CONSTRAINT "arrivals_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "arrivals" ADD CONSTRAINT "arrivals_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "arrivals" ADD CONSTRAINT "arrivals_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "arrivals" ADD CONSTRAINT "arrivals_line_id_order_lines_id_fk" FOREIGN KEY ("line_id") REFERENCES "public"."order_lines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "arrivals" ADD CONSTRAINT "arrivals_variant_id_store_variants_id_fk" FOREIGN KEY ("variant_id") REFERENCES "public"."store_variants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "arrivals" ADD CONSTRAINT "arrivals_stock_batch_id_stock_batches_id_fk" FOREIGN KEY ("stock_batch_id") REFERENCES "public"."stock_batches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoice_lines" ADD CONSTRAINT "invoice_lines_invoice_id_invoices_id_fk" FOREIGN KEY ("invoice_id") REFERENCES "public"."invoices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoice_lines" ADD CONSTRAINT "invoice_lines_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_adjusts_id_invoices_id_fk" FOREIGN KEY ("adjusts_id") REFERENCES "public"."invoices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sellers" ADD CONSTRAINT "sellers_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_approval_links" ADD CONSTRAINT "order_approval_links_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_approval_links" ADD CONSTRAINT "order_approval_links_request_id_orders_id_fk" FOREIGN KEY ("request_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_approval_links" ADD CONSTRAINT "order_approval_links_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_checkouts" ADD CONSTRAINT "order_checkouts_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_checkouts" ADD CONSTRAINT "order_checkouts_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_checkouts" ADD CONSTRAINT "order_checkouts_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_checkouts" ADD CONSTRAINT "order_checkouts_method_id_payment_methods_id_fk" FOREIGN KEY ("method_id") REFERENCES "public"."payment_methods"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_events" ADD CONSTRAINT "order_events_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_events" ADD CONSTRAINT "order_events_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_events" ADD CONSTRAINT "order_events_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_lines" ADD CONSTRAINT "order_lines_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_lines" ADD CONSTRAINT "order_lines_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_lines" ADD CONSTRAINT "order_lines_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_lines" ADD CONSTRAINT "order_lines_part_id_order_parts_id_fk" FOREIGN KEY ("part_id") REFERENCES "public"."order_parts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_lines" ADD CONSTRAINT "order_lines_product_id_store_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."store_products"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_lines" ADD CONSTRAINT "order_lines_variant_id_store_variants_id_fk" FOREIGN KEY ("variant_id") REFERENCES "public"."store_variants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_lines" ADD CONSTRAINT "order_lines_image_id_store_media_id_fk" FOREIGN KEY ("image_id") REFERENCES "public"."store_media"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_parts" ADD CONSTRAINT "order_parts_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_parts" ADD CONSTRAINT "order_parts_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_parts" ADD CONSTRAINT "order_parts_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_parts" ADD CONSTRAINT "order_parts_supplier_id_suppliers_id_fk" FOREIGN KEY ("supplier_id") REFERENCES "public"."suppliers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_buyer_id_users_id_fk" FOREIGN KEY ("buyer_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_decided_by_id_users_id_fk" FOREIGN KEY ("decided_by_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_survey_answers" ADD CONSTRAINT "order_survey_answers_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_survey_answers" ADD CONSTRAINT "order_survey_answers_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "credit_photos" ADD CONSTRAINT "credit_photos_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "credit_photos" ADD CONSTRAINT "credit_photos_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "credit_photos" ADD CONSTRAINT "credit_photos_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "credit_photos" ADD CONSTRAINT "credit_photos_credit_id_credit_requests_id_fk" FOREIGN KEY ("credit_id") REFERENCES "public"."credit_requests"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "credit_requests" ADD CONSTRAINT "credit_requests_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "credit_requests" ADD CONSTRAINT "credit_requests_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "credit_requests" ADD CONSTRAINT "credit_requests_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "credit_requests" ADD CONSTRAINT "credit_requests_line_id_order_lines_id_fk" FOREIGN KEY ("line_id") REFERENCES "public"."order_lines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shipments" ADD CONSTRAINT "shipments_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shipments" ADD CONSTRAINT "shipments_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shipments" ADD CONSTRAINT "shipments_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shipments" ADD CONSTRAINT "shipments_part_id_order_parts_id_fk" FOREIGN KEY ("part_id") REFERENCES "public"."order_parts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payment_methods" ADD CONSTRAINT "payment_methods_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payment_methods" ADD CONSTRAINT "payment_methods_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payment_methods" ADD CONSTRAINT "payment_methods_added_by_id_users_id_fk" FOREIGN KEY ("added_by_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments" ADD CONSTRAINT "payments_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments" ADD CONSTRAINT "payments_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments" ADD CONSTRAINT "payments_method_id_payment_methods_id_fk" FOREIGN KEY ("method_id") REFERENCES "public"."payment_methods"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "refunds" ADD CONSTRAINT "refunds_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "refunds" ADD CONSTRAINT "refunds_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "refunds" ADD CONSTRAINT "refunds_payment_id_payments_id_fk" FOREIGN KEY ("payment_id") REFERENCES "public"."payments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stripe_customers" ADD CONSTRAINT "stripe_customers_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stripe_customers" ADD CONSTRAINT "stripe_customers_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos_prices" ADD CONSTRAINT "pos_prices_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos_prices" ADD CONSTRAINT "pos_prices_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos_prices" ADD CONSTRAINT "pos_prices_treatment_type_id_treatment_types_id_fk" FOREIGN KEY ("treatment_type_id") REFERENCES "public"."treatment_types"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos_prices" ADD CONSTRAINT "pos_prices_medicine_id_medicines_id_fk" FOREIGN KEY ("medicine_id") REFERENCES "public"."medicines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos_sale_lines" ADD CONSTRAINT "pos_sale_lines_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos_sale_lines" ADD CONSTRAINT "pos_sale_lines_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos_sale_lines" ADD CONSTRAINT "pos_sale_lines_sale_id_pos_sales_id_fk" FOREIGN KEY ("sale_id") REFERENCES "public"."pos_sales"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos_refunds" ADD CONSTRAINT "pos_refunds_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos_refunds" ADD CONSTRAINT "pos_refunds_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos_refunds" ADD CONSTRAINT "pos_refunds_sale_id_pos_sales_id_fk" FOREIGN KEY ("sale_id") REFERENCES "public"."pos_sales"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos_sales" ADD CONSTRAINT "pos_sales_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos_sales" ADD CONSTRAINT "pos_sales_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos_sales" ADD CONSTRAINT "pos_sales_patient_id_patients_id_fk" FOREIGN KEY ("patient_id") REFERENCES "public"."patients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos_sales" ADD CONSTRAINT "pos_sales_treatment_id_treatments_id_fk" FOREIGN KEY ("treatment_id") REFERENCES "public"."treatments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos_sales" ADD CONSTRAINT "pos_sales_sold_by_id_users_id_fk" FOREIGN KEY ("sold_by_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos_tills" ADD CONSTRAINT "pos_tills_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pos_tills" ADD CONSTRAINT "pos_tills_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "product_enquiries" ADD CONSTRAINT "product_enquiries_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "product_enquiries" ADD CONSTRAINT "product_enquiries_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "product_enquiries" ADD CONSTRAINT "product_enquiries_product_id_store_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."store_products"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "product_enquiries" ADD CONSTRAINT "product_enquiries_asked_by_id_users_id_fk" FOREIGN KEY ("asked_by_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shop_blocks" ADD CONSTRAINT "shop_blocks_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shop_blocks" ADD CONSTRAINT "shop_blocks_page_id_shop_pages_id_fk" FOREIGN KEY ("page_id") REFERENCES "public"."shop_pages"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shop_pages" ADD CONSTRAINT "shop_pages_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shop_pages" ADD CONSTRAINT "shop_pages_brand_id_brands_id_fk" FOREIGN KEY ("brand_id") REFERENCES "public"."brands"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_alerts" ADD CONSTRAINT "store_alerts_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_alerts" ADD CONSTRAINT "store_alerts_brand_id_brands_id_fk" FOREIGN KEY ("brand_id") REFERENCES "public"."brands"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_alerts" ADD CONSTRAINT "store_alerts_category_id_categories_id_fk" FOREIGN KEY ("category_id") REFERENCES "public"."categories"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_alerts" ADD CONSTRAINT "store_alerts_product_id_store_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."store_products"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_access_rules" ADD CONSTRAINT "store_access_rules_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_access_rules" ADD CONSTRAINT "store_access_rules_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_access_rules" ADD CONSTRAINT "store_access_rules_variant_id_store_variants_id_fk" FOREIGN KEY ("variant_id") REFERENCES "public"."store_variants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_access_rules" ADD CONSTRAINT "store_access_rules_product_id_store_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."store_products"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_access_rules" ADD CONSTRAINT "store_access_rules_brand_id_brands_id_fk" FOREIGN KEY ("brand_id") REFERENCES "public"."brands"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_access_rules" ADD CONSTRAINT "store_access_rules_category_id_categories_id_fk" FOREIGN KEY ("category_id") REFERENCES "public"."categories"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_access_rules" ADD CONSTRAINT "store_access_rules_supplier_id_suppliers_id_fk" FOREIGN KEY ("supplier_id") REFERENCES "public"."suppliers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "account_levels" ADD CONSTRAINT "account_levels_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "discount_groups" ADD CONSTRAINT "discount_groups_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "discounts" ADD CONSTRAINT "discounts_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "discounts" ADD CONSTRAINT "discounts_variant_id_store_variants_id_fk" FOREIGN KEY ("variant_id") REFERENCES "public"."store_variants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "discounts" ADD CONSTRAINT "discounts_product_id_store_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."store_products"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "discounts" ADD CONSTRAINT "discounts_brand_id_brands_id_fk" FOREIGN KEY ("brand_id") REFERENCES "public"."brands"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "discounts" ADD CONSTRAINT "discounts_category_id_categories_id_fk" FOREIGN KEY ("category_id") REFERENCES "public"."categories"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "discounts" ADD CONSTRAINT "discounts_supplier_id_suppliers_id_fk" FOREIGN KEY ("supplier_id") REFERENCES "public"."suppliers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "discounts" ADD CONSTRAINT "discounts_group_id_discount_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "public"."discount_groups"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "discounts" ADD CONSTRAINT "discounts_account_level_id_account_levels_id_fk" FOREIGN KEY ("account_level_id") REFERENCES "public"."account_levels"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "discount_group_products" ADD CONSTRAINT "discount_group_products_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "discount_group_products" ADD CONSTRAINT "discount_group_products_group_id_discount_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "public"."discount_groups"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "discount_group_products" ADD CONSTRAINT "discount_group_products_product_id_store_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."store_products"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "price_adjustments" ADD CONSTRAINT "price_adjustments_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "price_adjustments" ADD CONSTRAINT "price_adjustments_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "price_adjustments" ADD CONSTRAINT "price_adjustments_variant_id_store_variants_id_fk" FOREIGN KEY ("variant_id") REFERENCES "public"."store_variants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "price_adjustments" ADD CONSTRAINT "price_adjustments_product_id_store_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."store_products"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "price_adjustments" ADD CONSTRAINT "price_adjustments_brand_id_brands_id_fk" FOREIGN KEY ("brand_id") REFERENCES "public"."brands"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "price_adjustments" ADD CONSTRAINT "price_adjustments_category_id_categories_id_fk" FOREIGN KEY ("category_id") REFERENCES "public"."categories"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "price_adjustments" ADD CONSTRAINT "price_adjustments_supplier_id_suppliers_id_fk" FOREIGN KEY ("supplier_id") REFERENCES "public"."suppliers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_accounts" ADD CONSTRAINT "store_accounts_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_accounts" ADD CONSTRAINT "store_accounts_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_accounts" ADD CONSTRAINT "store_accounts_account_level_id_account_levels_id_fk" FOREIGN KEY ("account_level_id") REFERENCES "public"."account_levels"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_accounts" ADD CONSTRAINT "store_accounts_custodian_id_users_id_fk" FOREIGN KEY ("custodian_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "voucher_uses" ADD CONSTRAINT "voucher_uses_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "voucher_uses" ADD CONSTRAINT "voucher_uses_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "voucher_uses" ADD CONSTRAINT "voucher_uses_voucher_id_vouchers_id_fk" FOREIGN KEY ("voucher_id") REFERENCES "public"."vouchers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "vouchers" ADD CONSTRAINT "vouchers_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "vouchers" ADD CONSTRAINT "vouchers_variant_id_store_variants_id_fk" FOREIGN KEY ("variant_id") REFERENCES "public"."store_variants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "vouchers" ADD CONSTRAINT "vouchers_product_id_store_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."store_products"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "vouchers" ADD CONSTRAINT "vouchers_brand_id_brands_id_fk" FOREIGN KEY ("brand_id") REFERENCES "public"."brands"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "vouchers" ADD CONSTRAINT "vouchers_category_id_categories_id_fk" FOREIGN KEY ("category_id") REFERENCES "public"."categories"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "vouchers" ADD CONSTRAINT "vouchers_supplier_id_suppliers_id_fk" FOREIGN KEY ("supplier_id") REFERENCES "public"."suppliers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "vouchers" ADD CONSTRAINT "vouchers_clinic_id_clinics_id_fk" FOREIGN KEY ("clinic_id") REFERENCES "public"."clinics"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "brands" ADD CONSTRAINT "brands_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "brands" ADD CONSTRAINT "brands_image_id_store_media_id_fk" FOREIGN KEY ("image_id") REFERENCES "public"."store_media"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_bundle_items" ADD CONSTRAINT "store_bundle_items_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_bundle_items" ADD CONSTRAINT "store_bundle_items_product_id_store_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."store_products"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_bundle_items" ADD CONSTRAINT "store_bundle_items_variant_id_store_variants_id_fk" FOREIGN KEY ("variant_id") REFERENCES "public"."store_variants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "categories" ADD CONSTRAINT "categories_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "categories" ADD CONSTRAINT "categories_image_id_store_media_id_fk" FOREIGN KEY ("image_id") REFERENCES "public"."store_media"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "categories" ADD CONSTRAINT "categories_parent_id_categories_id_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."categories"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_product_categories" ADD CONSTRAINT "store_product_categories_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_product_categories" ADD CONSTRAINT "store_product_categories_product_id_store_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."store_products"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_product_categories" ADD CONSTRAINT "store_product_categories_category_id_categories_id_fk" FOREIGN KEY ("category_id") REFERENCES "public"."categories"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_product_images" ADD CONSTRAINT "store_product_images_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_product_images" ADD CONSTRAINT "store_product_images_product_id_store_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."store_products"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_product_images" ADD CONSTRAINT "store_product_images_media_id_store_media_id_fk" FOREIGN KEY ("media_id") REFERENCES "public"."store_media"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reporting_categories" ADD CONSTRAINT "reporting_categories_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reporting_categories" ADD CONSTRAINT "reporting_categories_parent_id_reporting_categories_id_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."reporting_categories"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_media" ADD CONSTRAINT "store_media_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_products" ADD CONSTRAINT "store_products_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_products" ADD CONSTRAINT "store_products_supplier_id_suppliers_id_fk" FOREIGN KEY ("supplier_id") REFERENCES "public"."suppliers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_products" ADD CONSTRAINT "store_products_brand_id_brands_id_fk" FOREIGN KEY ("brand_id") REFERENCES "public"."brands"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_products" ADD CONSTRAINT "store_products_reporting_category_id_reporting_categories_id_fk" FOREIGN KEY ("reporting_category_id") REFERENCES "public"."reporting_categories"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_stock" ADD CONSTRAINT "store_stock_variant_id_store_variants_id_fk" FOREIGN KEY ("variant_id") REFERENCES "public"."store_variants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_stock" ADD CONSTRAINT "store_stock_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_variants" ADD CONSTRAINT "store_variants_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_variants" ADD CONSTRAINT "store_variants_product_id_store_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."store_products"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_variants" ADD CONSTRAINT "store_variants_medicine_id_medicines_id_fk" FOREIGN KEY ("medicine_id") REFERENCES "public"."medicines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "suppliers" ADD CONSTRAINT "suppliers_organisation_id_organisations_id_fk" FOREIGN KEY ("organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "suppliers" ADD CONSTRAINT "suppliers_staff_organisation_id_organisations_id_fk" FOREIGN KEY ("staff_organisation_id") REFERENCES "public"."organisations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "cart_lines_clinic_id_version_index" ON "cart_lines" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "arrivals_clinic_id_version_index" ON "arrivals" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "arrivals_order_id_index" ON "arrivals" USING btree ("order_id");--> statement-breakpoint
CREATE INDEX "arrivals_stock_batch_id_index" ON "arrivals" USING btree ("stock_batch_id");--> statement-breakpoint
CREATE INDEX "invoices_order_id_index" ON "invoices" USING btree ("order_id");--> statement-breakpoint
CREATE UNIQUE INDEX "invoices_one_per_order" ON "invoices" USING btree ("order_id") WHERE kind = 'tax-invoice';--> statement-breakpoint
CREATE INDEX "invoices_clinic_id_issued_at_index" ON "invoices" USING btree ("clinic_id","issued_at");--> statement-breakpoint
CREATE INDEX "order_checkouts_clinic_id_quote_key_index" ON "order_checkouts" USING btree ("clinic_id","quote_key");--> statement-breakpoint
CREATE INDEX "order_checkouts_clinic_id_index" ON "order_checkouts" USING btree ("clinic_id") WHERE in_cart;--> statement-breakpoint
CREATE INDEX "order_events_clinic_id_version_index" ON "order_events" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "order_events_order_id_index" ON "order_events" USING btree ("order_id");--> statement-breakpoint
CREATE INDEX "order_lines_clinic_id_version_index" ON "order_lines" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "order_lines_product_id_index" ON "order_lines" USING btree ("product_id");--> statement-breakpoint
CREATE INDEX "order_parts_clinic_id_version_index" ON "order_parts" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "order_parts_supplier_id_index" ON "order_parts" USING btree ("supplier_id");--> statement-breakpoint
CREATE INDEX "orders_clinic_id_version_index" ON "orders" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "orders_submitted_at_index" ON "orders" USING btree ("submitted_at");--> statement-breakpoint
CREATE INDEX "orders_clinic_id_submitted_at_index" ON "orders" USING btree ("clinic_id","submitted_at");--> statement-breakpoint
CREATE INDEX "orders_status_submitted_at_index" ON "orders" USING btree ("status","submitted_at");--> statement-breakpoint
CREATE INDEX "orders_reference_index" ON "orders" USING btree ("reference");--> statement-breakpoint
CREATE INDEX "orders_total_cents_index" ON "orders" USING btree ("total_cents");--> statement-breakpoint
CREATE INDEX "order_survey_answers_answered_at_index" ON "order_survey_answers" USING btree ("answered_at");--> statement-breakpoint
CREATE INDEX "credit_photos_clinic_id_version_index" ON "credit_photos" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "credit_photos_order_id_index" ON "credit_photos" USING btree ("order_id");--> statement-breakpoint
CREATE INDEX "credit_requests_clinic_id_version_index" ON "credit_requests" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "credit_requests_order_id_index" ON "credit_requests" USING btree ("order_id");--> statement-breakpoint
CREATE INDEX "credit_requests_status_index" ON "credit_requests" USING btree ("status");--> statement-breakpoint
CREATE INDEX "shipments_clinic_id_version_index" ON "shipments" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "shipments_order_id_index" ON "shipments" USING btree ("order_id");--> statement-breakpoint
CREATE INDEX "payment_methods_clinic_id_index" ON "payment_methods" USING btree ("clinic_id");--> statement-breakpoint
CREATE UNIQUE INDEX "payment_methods_one_default" ON "payment_methods" USING btree ("clinic_id") WHERE is_default;--> statement-breakpoint
CREATE INDEX "payments_order_id_index" ON "payments" USING btree ("order_id");--> statement-breakpoint
CREATE UNIQUE INDEX "payments_one_open" ON "payments" USING btree ("order_id") WHERE settled_at is null;--> statement-breakpoint
CREATE INDEX "refunds_payment_id_index" ON "refunds" USING btree ("payment_id");--> statement-breakpoint
CREATE INDEX "pos_prices_clinic_id_version_index" ON "pos_prices" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "pos_sale_lines_clinic_id_version_index" ON "pos_sale_lines" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "pos_sale_lines_sale_id_index" ON "pos_sale_lines" USING btree ("sale_id");--> statement-breakpoint
CREATE INDEX "pos_refunds_clinic_id_version_index" ON "pos_refunds" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "pos_refunds_sale_id_index" ON "pos_refunds" USING btree ("sale_id");--> statement-breakpoint
CREATE INDEX "pos_refunds_clinic_id_refunded_at_index" ON "pos_refunds" USING btree ("clinic_id","refunded_at");--> statement-breakpoint
CREATE INDEX "pos_sales_clinic_id_version_index" ON "pos_sales" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "pos_sales_clinic_id_sold_at_index" ON "pos_sales" USING btree ("clinic_id","sold_at");--> statement-breakpoint
CREATE INDEX "pos_sales_treatment_id_index" ON "pos_sales" USING btree ("treatment_id");--> statement-breakpoint
CREATE INDEX "pos_tills_clinic_id_version_index" ON "pos_tills" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "product_enquiries_clinic_id_version_index" ON "product_enquiries" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "product_enquiries_asked_at_index" ON "product_enquiries" USING btree ("asked_at");--> statement-breakpoint
CREATE INDEX "shop_blocks_organisation_id_version_index" ON "shop_blocks" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "shop_blocks_page_id_index" ON "shop_blocks" USING btree ("page_id");--> statement-breakpoint
CREATE INDEX "shop_pages_organisation_id_version_index" ON "shop_pages" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "store_alerts_organisation_id_version_index" ON "store_alerts" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "store_access_rules_clinic_id_version_index" ON "store_access_rules" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "store_access_rules_product_id_index" ON "store_access_rules" USING btree ("product_id");--> statement-breakpoint
CREATE INDEX "account_levels_organisation_id_version_index" ON "account_levels" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "discount_groups_organisation_id_version_index" ON "discount_groups" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "discounts_organisation_id_version_index" ON "discounts" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "price_adjustments_clinic_id_version_index" ON "price_adjustments" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "store_accounts_clinic_id_version_index" ON "store_accounts" USING btree ("clinic_id","version");--> statement-breakpoint
CREATE INDEX "voucher_uses_voucher_id_index" ON "voucher_uses" USING btree ("voucher_id");--> statement-breakpoint
CREATE UNIQUE INDEX "vouchers_code" ON "vouchers" USING btree (lower(code)) WHERE active;--> statement-breakpoint
CREATE INDEX "brands_organisation_id_version_index" ON "brands" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE UNIQUE INDEX "brands_slug" ON "brands" USING btree (lower(slug)) WHERE active;--> statement-breakpoint
CREATE INDEX "store_bundle_items_variant_id_index" ON "store_bundle_items" USING btree ("variant_id");--> statement-breakpoint
CREATE INDEX "categories_organisation_id_version_index" ON "categories" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE UNIQUE INDEX "categories_slug" ON "categories" USING btree (lower(slug)) WHERE active;--> statement-breakpoint
CREATE INDEX "store_product_categories_category_id_index" ON "store_product_categories" USING btree ("category_id");--> statement-breakpoint
CREATE INDEX "reporting_categories_organisation_id_version_index" ON "reporting_categories" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE INDEX "store_products_organisation_id_version_index" ON "store_products" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE UNIQUE INDEX "store_products_slug" ON "store_products" USING btree (lower(slug)) WHERE active;--> statement-breakpoint
CREATE INDEX "store_products_supplier_id_index" ON "store_products" USING btree ("supplier_id");--> statement-breakpoint
CREATE INDEX "store_products_brand_id_index" ON "store_products" USING btree ("brand_id");--> statement-breakpoint
CREATE INDEX "store_products_position_index" ON "store_products" USING btree ("position");--> statement-breakpoint
CREATE INDEX "store_products_brand_position_index" ON "store_products" USING btree ("brand_position");--> statement-breakpoint
CREATE INDEX "store_products_by_name" ON "store_products" USING btree (lower(name));--> statement-breakpoint
CREATE INDEX "store_variants_organisation_id_version_index" ON "store_variants" USING btree ("organisation_id","version");--> statement-breakpoint
CREATE UNIQUE INDEX "store_variants_sku" ON "store_variants" USING btree (lower(sku)) WHERE active;--> statement-breakpoint
CREATE INDEX "store_variants_product_id_index" ON "store_variants" USING btree ("product_id");--> statement-breakpoint
CREATE INDEX "suppliers_organisation_id_version_index" ON "suppliers" USING btree ("organisation_id","version");--> statement-breakpoint
ALTER TABLE "stored_files" ADD CONSTRAINT "stored_files_purpose_known" CHECK (purpose in ('compliance', 'clinical', 'delivery'));--> statement-breakpoint
CREATE POLICY "shared" ON "sync_counters" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "cart_lines" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "cart_vouchers" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "arrivals" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "invoice_lines" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "invoices" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "sellers" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "sellers" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "order_approval_links" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "order_checkouts" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "order_events" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "order_lines" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "order_parts" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "orders" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "order_survey_answers" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "credit_photos" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "credit_requests" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "shipments" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "payment_methods" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "payments" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "refunds" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "stripe_customers" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "pos_prices" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "pos_sale_lines" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "pos_refunds" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "pos_sales" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "pos_tills" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "product_enquiries" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "shop_blocks" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "shop_blocks" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "shop_pages" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "shop_pages" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "store_alerts" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "store_alerts" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "store_access_rules" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "account_levels" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "account_levels" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "discount_groups" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "discount_groups" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "discounts" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "discounts" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "discount_group_products" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "discount_group_products" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "price_adjustments" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "store_accounts" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "voucher_uses" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "vouchers" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "tenant" ON "brands" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "brands" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "store_bundle_items" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "store_bundle_items" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "categories" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "categories" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "store_product_categories" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "store_product_categories" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "store_product_images" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "store_product_images" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "reporting_categories" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "reporting_categories" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "store_media" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "store_media" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "store_products" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "store_products" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "store_stock" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "store_stock" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "store_variants" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "store_variants" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');--> statement-breakpoint
CREATE POLICY "tenant" ON "suppliers" AS PERMISSIVE FOR ALL TO public USING ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[])) WITH CHECK ((select sees_all_tenants()) or organisation_id = any ((select current_tenants())::uuid[]));--> statement-breakpoint
CREATE POLICY "shared" ON "suppliers" AS PERMISSIVE FOR SELECT TO public USING (organisation_id = '00000000-0000-4000-8000-000000000001');