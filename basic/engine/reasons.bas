' Why a ghost is where it is: the last fork that it took, in a sentence. "Why did I die?" quotes it.
' Nothing here affects the game.

' @actor blinky, pinky, inky, clyde, fifth, sixth
' @  reason: Reason$(ghosts(#))

ENUM Motive
  JUST_OUT, TURNED_BACK, BY_CHANCE, SCATTERING, HUNTING
END ENUM

TYPE Fork
  motive AS Motive
  tile AS Point
  heading AS Direction
  chosen AS Direction
  target AS Point
  prey AS Point
END TYPE

DIM forks(BLINKY TO SIXTH) AS Fork

' As a ghost comes to a tile's centre. Corridors and corners leave it no choice, and do not count.
SUB NoteFork(ghost AS Pursuer, last AS Fork)
  IF ghost.mustReverse THEN last.motive = TURNED_BACK: last.tile = ghost.tile: EXIT SUB
  IF NOT (HadChoice(ghost.decision) AND IsSame(ghost.decision.tile, ghost.tile)) THEN EXIT SUB
  last.motive = SCATTERING
  IF IsHunting(ghost) THEN last.motive = HUNTING
  IF ghost.decision.isRandom THEN last.motive = BY_CHANCE
  last.tile = ghost.tile
  last.heading = ghost.heading
  last.chosen = ghost.nextHeading
  last.target = ghost.decision.target
  last.prey = ghost.prey
END SUB

FUNCTION HadChoice(made AS Choice)
  RETURN SGN(made.barred(UP)) + SGN(made.barred(LEFT)) + SGN(made.barred(DOWN)) _
    + SGN(made.barred(RIGHT)) < 3
END FUNCTION

FUNCTION Reason$(ghost AS Pursuer)
  DIM last AS Fork, name$ = ghostName$(ghost.who), deed$ = "turned "
  last = forks(ghost.who)
  IF IsPlayed(ghost) THEN RETURN name$ + " was steered by a player."
  IF ghost.place < ROAMING THEN RETURN name$ + " was in the house."
  IF IsEyes(ghost) THEN RETURN name$ + " was eaten, and made for the house."
  IF last.motive = JUST_OUT THEN RETURN name$ + " had only just left the house."
  IF last.motive = TURNED_BACK THEN
    RETURN name$ + " had to turn back at " + Place$(last.tile) + ", as the mode changed."
  END IF
  IF last.chosen = last.heading THEN deed$ = "kept going "
  deed$ += WayName$(last.chosen) + " at " + Place$(last.tile)
  RETURN name$ + " " + Aim$(ghost, last) + ", and " + deed$ + "."
END FUNCTION

' It goes by the target that the ghost really had, and so stays true of a rule that you change.
FUNCTION Aim$(ghost AS Pursuer, last AS Fork)
  DIM across = last.target.x - last.prey.x, along = last.target.y - last.prey.y
  IF last.motive = BY_CHANCE THEN RETURN "was choosing at random"
  IF last.motive = SCATTERING THEN RETURN "was heading for a corner"
  IF across = 0 AND along = 0 THEN RETURN "aimed straight at you"
  IF ghost.who = CLYDE AND IsSame(last.target, ghost.corner) THEN RETURN "lost his nerve"
  IF ghost.who = PINKY AND MAX(ABS(across), ABS(along)) = PINKY_LOOK_AHEAD THEN
    DIM ahead$ = "aimed " + Tiles$(PINKY_LOOK_AHEAD) + " ahead of you"
    IF across = 0 OR along = 0 THEN RETURN ahead$
    IF across = along AND along < 0 THEN RETURN ahead$ + " and as far to the left"
  END IF
  IF ghost.who = INKY AND isCast(BLINKY) AND ghost.pivot.y > 0 THEN
    RETURN "aimed at your far side from " + ghostName$(BLINKY)
  END IF
  RETURN "aimed at " + Place$(last.target)
END FUNCTION

FUNCTION Place$(tile AS Point)
  RETURN Signed$(tile.x) + "," + Signed$(tile.y)
END FUNCTION

FUNCTION Signed$(number)
  IF number < 0 THEN RETURN STR$(number)
  RETURN Digits$(number)
END FUNCTION

FUNCTION Tiles$(count)
  SELECT CASE count
    CASE 1: RETURN "one tile"
    CASE 2: RETURN "two tiles"
    CASE 3: RETURN "three tiles"
    CASE 4: RETURN "four tiles"
  END SELECT
  RETURN Digits$(count) + " tiles"
END FUNCTION

FUNCTION WayName$(way)
  SELECT CASE way
    CASE UP: RETURN "up"
    CASE LEFT: RETURN "left"
    CASE DOWN: RETURN "down"
  END SELECT
  RETURN "right"
END FUNCTION
