"""What needs a browser: PDFs, PowerPoint, figure files, and the checks of layout."""
