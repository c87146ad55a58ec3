INCLUDE "parts/shapes.inc"
INCLUDE "parts/units.inc" ' already included, by shapes.inc
PRINT Area(3)
