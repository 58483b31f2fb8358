"""Mattix on screen."""
