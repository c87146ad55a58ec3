' The index is a field of the very record that is being replaced.
TYPE Node
  link
  label$
END TYPE
DIM nodes(2) AS Node, current AS Node
nodes(0).label$ = "first": nodes(0).link = 2
nodes(2).label$ = "second": nodes(2).link = 1
nodes(1).label$ = "third"
FOR i = 1 TO 3
  current = nodes(current.link)
  PRINT current.label$
NEXT
