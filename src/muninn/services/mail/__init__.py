"""Clients for IMAP and SMTP. The libraries load only when a mailbox is used."""
