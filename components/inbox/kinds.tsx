import { Banknote, Mail, MessageSquare, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import type { Kind } from "@/lib/contract/payload";

export const KIND_LOOKS: Record<Kind, { name: string; plural: string; icon: ReactNode }> = {
  email: { name: "E-mail", plural: "E-mails", icon: <Mail /> },
  message: { name: "Message", plural: "Messages", icon: <MessageSquare /> },
  payment: { name: "Payment", plural: "Payments", icon: <Banknote /> },
  tool: { name: "Action", plural: "Actions", icon: <Wrench /> },
};
