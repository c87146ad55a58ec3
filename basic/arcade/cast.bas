' The ghosts. To add one, give it a row for FIFTH or SIXTH here, and a CASE in Hunt, which is in
' engine/targeting.bas. GREEN and PURPLE are free.

Cast:
'    rule    name      colour  scatters to   character
DATA BLINKY, "Blinky", RED,    TOP_RIGHT,    "Follows you"
DATA PINKY,  "Pinky",  PINK,   TOP_LEFT,     "Heads you off"
DATA INKY,   "Inky",   CYAN,   BOTTOM_RIGHT, "Closes the trap"
DATA CLYDE,  "Clyde",  ORANGE, BOTTOM_LEFT,  "Loses his nerve"
DATA END_OF_TABLE
