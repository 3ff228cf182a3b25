export { handleAuthRequest as GET, handleAuthRequest as POST } from "@/lib/surfaces/web/auth/auth";
