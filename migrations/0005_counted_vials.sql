ALTER TABLE "vials" DROP CONSTRAINT "vials_closed_is_empty";--> statement-breakpoint
ALTER TABLE "vials" ADD COLUMN "variance" bigint NOT NULL;--> statement-breakpoint
ALTER TABLE "stock_counts" ADD COLUMN "vials" jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "vials" ADD CONSTRAINT "vials_closed_is_empty" CHECK (status = 'open' or content - drawn + settled + variance <= 0);