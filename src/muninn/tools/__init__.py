"""One folder for each capability. A new folder is found by itself."""
