"""Show how a fight will go, worked out between taps."""
