# Settings for every deck, such as author, footer, logo and theme.
course: My course
