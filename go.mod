module dam

go 1.26.0
