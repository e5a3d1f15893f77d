"""The command line and the app. Neither holds logic of its own."""
