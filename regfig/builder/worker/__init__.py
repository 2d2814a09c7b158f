"""The process that runs figure scripts. Only this part of the builder imports `regfig.drawing`."""
