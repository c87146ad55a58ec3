' Who steers whom. Every actor has a steerer, which does no more than say which way it should go.
' What the actor may do is the same whoever that is.

ENUM SteererName
  OWN_RULE, THE_BOT, FIRST_PLAYER, SECOND_PLAYER, EITHER_PLAYER
END ENUM

SUB AssignSteerers
  pacman.steerer = EITHER_PLAYER
  ghosts(firstGhost).steerer = OWN_RULE
  IF isDemo OR isAutoplay THEN
    pacman.steerer = THE_BOT
  ELSEIF contest = VERSUS THEN
    pacman.steerer = FIRST_PLAYER + whoseTurn
    ghosts(firstGhost).steerer = SECOND_PLAYER - whoseTurn
  ELSEIF contest = HAUNTING THEN
    pacman.steerer = THE_BOT
    ghosts(firstGhost).steerer = EITHER_PLAYER
  END IF
END SUB

' Once a frame, before anybody moves.
SUB SteerActors
  IF pacman.steerer <> THE_BOT THEN
    ReadSteering pads(pacman.steerer)
  ELSEIF isAutoplay AND WayAmong(held, NO_WAY) <> NO_WAY THEN
    Want WayAmong(held, pacman.heading)   ' so that you can try what the bot should have done
    ResetAutopilot
  ELSEIF phase = IN_PLAY THEN
    RunAutopilot
  END IF
  DIM haunter = ghosts(firstGhost).steerer
  IF haunter <> OWN_RULE THEN SteerGhost ghosts(firstGhost), pads(haunter)
END SUB

' The way that a ghost will leave the tile ahead of it.
FUNCTION ChosenExit(ghost AS Pursuer)
  IF IsPlayed(ghost) THEN RETURN WishedExit(ghost)
  IF ghost.wasBlue OR IsStraying(ghost) THEN RETURN RandomExit(ghost)
  Aim ghost
  IF IsEyes(ghost) THEN RETURN HomewardExit(ghost)
  RETURN NearestExit(ghost)
END FUNCTION

' Eyes go home by themselves.
FUNCTION IsPlayed(ghost AS Pursuer)
  RETURN ghost.steerer <> OWN_RULE AND ghost.place < RETURNING
END FUNCTION

' A ghost cannot stop to wait, so a press is kept until it has turned that way. Its player may
' change their mind until it reaches the centre of the tile.
SUB SteerGhost(ghost AS Pursuer, own AS Controller)
  DIM wish = WayAmong(own.pressed, ghost.heading)
  IF wish = NO_WAY AND ghost.wish <> ghost.heading THEN wish = ghost.wish
  IF wish = NO_WAY THEN wish = WayAmong(own.held, ghost.heading)
  IF wish = ghost.wish THEN EXIT SUB
  ghost.wish = wish
  IF ghost.place = ROAMING THEN Decide ghost
END SUB

' If the wish is barred it goes straight on or, failing that, takes the first exit.
FUNCTION WishedExit(ghost AS Pursuer)
  IF ghost.wish <> NO_WAY THEN
    IF ghost.decision.barred(ghost.wish) = NOT_BARRED THEN RETURN ghost.wish
  END IF
  RETURN FirstExitFrom(ghost, ghost.heading)
END FUNCTION
