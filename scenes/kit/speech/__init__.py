"""Reading aloud: what to say, and the system's voice that says it."""
