"""The files that people write and are sent: Markdown, e-mail, web pages, Word and PDF."""
