export const CONNECTION_TABS = [
  { href: "/connections", label: "Connectors" },
  { href: "/connections/mail", label: "Mail server" },
  { href: "/connections/notices", label: "Notices" },
  { href: "/connections/inbound", label: "Messages in" },
  { href: "/connections/turned-away", label: "Turned away" },
  { href: "/connections/webhooks", label: "Webhooks to agents" },
  { href: "/connections/mcp", label: "MCP servers" },
  { href: "/connections/models", label: "Models" },
  { href: "/connections/connect", label: "Connect an agent" },
];
