-- CreateTable
CREATE TABLE "ChatHook" (
    "id" TEXT NOT NULL,
    "host" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "allowPrivate" BOOLEAN NOT NULL,
    "changedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ChatHook_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "NoticeRoute" (
    "id" TEXT NOT NULL,
    "told" TEXT[],
    "nextAt" TIMESTAMPTZ(3) NOT NULL,
    "failures" INTEGER NOT NULL,

    CONSTRAINT "NoticeRoute_pkey" PRIMARY KEY ("id")
);
