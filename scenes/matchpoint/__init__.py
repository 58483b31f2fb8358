"""Match Point on screen."""
