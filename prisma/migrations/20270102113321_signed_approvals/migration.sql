-- AlterTable
ALTER TABLE "Approval" ADD COLUMN     "passkeyId" TEXT;
