' The probes that belong to this game alone. The rest are in engine/probes.bas.

' @value nextLife: LifeGoal(livesWon) IF LifeGoal(livesWon) <> NO_GOAL ELSE NULL

' @actor pacman
' @  label: "Hero"

' @actor blinky
' @  rule: "Shadow aims straight at the hero's tile."

' @actor pinky
' @  rule: "Speedy aims" + STR$(PINKY_LOOK_AHEAD) + " tiles ahead of the hero."

' @actor inky
' @  rule: "Bashful doubles the line from Shadow's next tile to the tile" + STR$(INKY_LOOK_AHEAD) + " ahead of the hero."

' @actor clyde
' @  rule: "Pokey aims at the hero, but at his own corner when his next tile is fewer than" + STR$(CLYDE_SHYNESS) + " steps away."
' @  distance: ClydesGap IF ShowsWorking(CLYDE) ELSE NULL
' @  lines.upperLeft: ShyX(UP), ShyY(UP), ShyX(LEFT), ShyY(LEFT)
' @  lines.lowerLeft: ShyX(LEFT), ShyY(LEFT), ShyX(DOWN), ShyY(DOWN)
' @  lines.lowerRight: ShyX(DOWN), ShyY(DOWN), ShyX(RIGHT), ShyY(RIGHT)
' @  lines.upperRight: ShyX(RIGHT), ShyY(RIGHT), ShyX(UP), ShyY(UP)

' By Manhattan distance a circle is a diamond. These are the corners of the one that Pokey fears.
FUNCTION ShyX(way)
  RETURN ghosts(CLYDE).prey.x + CLYDE_SHYNESS * stepX(way)
END FUNCTION

FUNCTION ShyY(way)
  RETURN ghosts(CLYDE).prey.y + CLYDE_SHYNESS * stepY(way)
END FUNCTION
