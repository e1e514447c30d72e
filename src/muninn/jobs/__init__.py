"""Work that must happen later, and survive a restart."""
