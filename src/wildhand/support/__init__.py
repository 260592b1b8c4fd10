"""What any program needs: threads, cores, late imports, files, text, and checks of options."""
