import { MENU_BUTTON } from "../input/gamepads";
import { RewindControl } from "../input/rewind-control";
import { RefreshLoop } from "../machine/refresh-loop";
import type { FrameReport } from "../machine/machine";
import type { Session } from "../machine/session";
import type { Player, PlayerState } from "./player";
import type { View } from "./view";

/** What happens at each display refresh: input is read, frames are run, and the picture is shown. */
export class FrameDriver {
  readonly rewind: RewindControl;
  readonly #view: View;
  readonly #player: Player;
  readonly #loop = new RefreshLoop((frames) => {
    this.#refresh(frames);
  });
  /** The state in which the rewind that is under way began. */
  #rewindingFrom: PlayerState | undefined;

  constructor(view: View, player: Player) {
    this.#view = view;
    this.#player = player;
    const isTyping = () => player.debugger.typing || view.dialog !== undefined;
    this.rewind = new RewindControl(view.host, view.bar.rewind, isTyping, () => {
      view.signs.toast("Hold to rewind");
    });
  }

  /** Call when the player's state has changed. */
  update(): void {
    const { state } = this.#player;
    // A gamepad can only be polled, so the loop also runs under the pause menu.
    this.#loop.setRunning(state === "running" || state === "paused");
  }

  /** Call when the run is over, or another takes its place. */
  forgetRewind(): void {
    this.#rewindingFrom = undefined;
    this.#view.signs.showRewinding(false);
  }

  present(): void {
    const { machine } = this.#player;
    if (!machine) return;
    this.#player.debugger.around(() => {
      this.#view.setPictureShape(machine.present());
    });
  }

  #refresh(frames: number): void {
    const player = this.#player;
    const { controls } = player;
    const { dialog, focused } = this.#view;
    const pressed = controls.pollPads(focused || dialog !== undefined);
    if (pressed) player.unlockSound();
    if (dialog) {
      dialog.press(pressed);
      controls.discard();
      return;
    }
    this.#followRewind(this.rewind.isHeld(frames) || controls.padRewinds);
    if (player.state === "paused") {
      if (pressed & MENU_BUTTON) player.resume();
      else this.#view.cover.press(pressed);
    } else if (pressed & MENU_BUTTON) {
      player.pause();
    } else if (player.session && frames > 0) {
      this.#runFrames(player.session, frames);
    }
  }

  /** A rewind that begins in the pause menu ends there, so that the player can get ready. */
  #followRewind(held: boolean): void {
    const from = this.#rewindingFrom;
    if (held === (from !== undefined)) return;
    this.#rewindingFrom = held ? this.#player.state : undefined;
    this.#player.machine?.states.setRewinding(held);
    this.#view.signs.showRewinding(held);
    if (held) {
      this.#player.resume();
    } else if (from === "paused") {
      this.present();
      this.#player.pause();
    }
  }

  #runFrames(session: Session, frames: number): void {
    try {
      for (let frame = 0; frame < frames && this.#player.state === "running"; frame++) {
        this.#runFrame(session);
      }
      this.present();
    } catch (error) {
      this.#player.crash(error);
    }
  }

  #runFrame(session: Session): void {
    const { controls, saves } = this.#player;
    const input = controls.takeFrame();
    const report = session.runFrame(input);
    saves.autosave?.noteFrame(input, report);
    this.#offerInput(report);
    if (this.#view.screen.focused) this.#view.announcer.noteFrame(session.machine, input, report);
    this.#player.follow(report);
  }

  /** Suits the touch screen to what the program is doing. */
  #offerInput({ status }: FrameReport): void {
    const { screen, corner } = this.#view;
    const { controls, atPrompt } = this.#player;
    const typing = (controls.typingLine = status === "typing");
    const editable = atPrompt || typing;
    if (screen.textField.hidden === editable) screen.setEditable(editable);
    screen.offerKeyboard(typing);
    screen.setResting(status !== "running" && !this.#player.debugger.isOpen);
    corner.offerKeyboard(atPrompt && !typing);
  }
}
