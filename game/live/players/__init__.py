"""Who may play: limits, open sockets, log-ins, reports and bans."""
