"""Figure scripts in, `Drawing`s out. Only a build's workers, and the scripts, import this."""
