' The monsters. To add one, give it a row for FIFTH or SIXTH here, and a CASE in Hunt, which is in
' engine/targeting.bas. GREEN and STEEL are free.

Cast:
'    rule    name       colour  scatters to   character
DATA BLINKY, "Shadow",  RED,    TOP_RIGHT,    "Hunts you down"
DATA PINKY,  "Speedy",  PINK,   TOP_LEFT,     "Cuts you off"
DATA INKY,   "Bashful", CYAN,   BOTTOM_RIGHT, "Flanks you"
DATA CLYDE,  "Pokey",   ORANGE, BOTTOM_LEFT,  "Hangs back"
DATA END_OF_TABLE
