"""What differs between Windows, macOS and Linux and needs no window."""
