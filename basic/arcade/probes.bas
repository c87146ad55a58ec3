' The probes that belong to this game alone. The rest are in engine/probes.bas.

' @actor pacman
' @  label: "Pac-Man"

' @actor blinky
' @  rule: "Blinky aims straight at Pac-Man's tile."
' @  elroy: elroy

' @actor pinky
' @  rule: "Pinky aims" + STR$(PINKY_LOOK_AHEAD) + " tiles ahead of Pac-Man" + OverflowNote$ + "."

' @actor inky
' @  rule: "Inky doubles the line from Blinky's next tile to the tile" + STR$(INKY_LOOK_AHEAD) + " ahead of Pac-Man."

' @actor clyde
' @  rule: "Clyde aims at Pac-Man, but at his own corner when his next tile is nearer than" + STR$(CLYDE_SHYNESS) + " tiles."
' @  distance: INT(10 * SQR(ClydesGap)) / 10 IF ShowsWorking(CLYDE) ELSE NULL
' @  circles.shyness: ghosts(CLYDE).prey.x, ghosts(CLYDE).prey.y, CLYDE_SHYNESS IF ShowsWorking(CLYDE)

' @counter elroy: IF isCast(BLINKY) AND lesson = NO_LESSON
' @  label: "Cruise Elroy"
' @  value: MIN(DotsEaten, dotTotal - NextElroyDots)
' @  limit: dotTotal - NextElroyDots
' @  left: MAX(0, dotsLeft - NextElroyDots)
' @  active: -(elroy < 2 AND NextElroyDots > 0)
' @  note: ElroyNote$

FUNCTION OverflowNote$
  IF UP_OVERFLOW THEN RETURN ", and as far left too when he faces up"
  RETURN ""
END FUNCTION

FUNCTION NextElroyDots
  RETURN rules.elroyDots(MIN(elroy + 1, 2))
END FUNCTION

FUNCTION ElroyNote$
  IF NextElroyDots = 0 THEN RETURN "off"
  IF elroy = 2 THEN RETURN "at full speed"
  IF dotsLeft <= NextElroyDots THEN RETURN "waits for " + ghostName$(lastGhost) + " to leave"
  RETURN Dots$(dotsLeft - NextElroyDots) + " to Elroy " + Digits$(elroy + 1)
END FUNCTION
