module pegasus

go 1.25
