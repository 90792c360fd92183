package main

// certificateFolder has, for each authority, the account's key and the certificates with theirs.
const certificateFolder = "certificates"
