"""An evening's boards, brought from files: who played, how it went, and what cost most."""
