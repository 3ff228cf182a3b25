-- AlterTable
ALTER TABLE "RegisterVersion" ADD COLUMN     "loosened" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "setIn" JSONB NOT NULL DEFAULT '{}';

-- CreateTable
CREATE TABLE "Alarm" (
    "id" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "href" TEXT,
    "dismissible" BOOLEAN NOT NULL,
    "raisedAt" TIMESTAMPTZ(3) NOT NULL,
    "alertAt" TIMESTAMPTZ(3),

    CONSTRAINT "Alarm_pkey" PRIMARY KEY ("id")
);
