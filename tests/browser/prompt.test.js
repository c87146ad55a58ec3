import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { describe, test } from "node:test";
import { holds, pickFile } from "./support/shelf.js";
import { PHONE, useSite } from "./support/site.js";

describe("the Ready prompt", () => {
  const { play } = useSite();

  async function prompt(options) {
    const tab = await play("?game=basic", options);
    await tab.shows("Ready");
    return tab;
  }

  test("a typed program runs, Escape breaks it, and CONT goes on", async () => {
    const tab = await prompt();
    await tab.enter("10 N=N+1:VSYNC:GOTO 10");
    await tab.enter("RUN");
    await tab.keyboard.press("Escape");
    await tab.shows("Break in line 10");
    assert.equal(await tab.paused(), false);

    await tab.enter("M=N:CLS");
    await tab.enter("CONT");
    await tab.button("Stop").click();
    await tab.shows("Break in line 10");
    await tab.enter('IF N>M THEN PRINT "WENT";"ON"');
    await tab.shows("WENTON");
  });

  test("the cursor keys, Home, End, Backspace and Delete edit a line", async () => {
    const tab = await prompt();
    await tab.keyboard.type("X0 PRINT 129");
    for (const key of ["Backspace", "Home", "Delete", "1", "End", "4", "ArrowLeft", "3", "Enter"]) {
      await tab.keyboard.press(key);
    }
    await tab.refresh(5);
    assert.equal(await tab.call("listing"), "10 PRINT 1234\n");
  });

  test("typing follows the layout: AZERTY, AltGr, dead keys and phone keyboards", async () => {
    const tab = await prompt();
    const devtools = await tab.page.context().newCDPSession(tab.page);
    const key = async (code, text, modifiers = 0) => {
      await devtools.send("Input.dispatchKeyEvent", {
        type: "keyDown",
        code,
        key: text,
        text,
        modifiers,
      });
      await devtools.send("Input.dispatchKeyEvent", { type: "keyUp", code, key: text });
    };
    const compose = (text) =>
      devtools.send("Input.imeSetComposition", {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });

    await tab.keyboard.type("10 REM ");
    await key("KeyQ", "a");
    await tab.page.getByLabel("Type BASIC here").dispatchEvent("keydown", {
      code: "KeyQ",
      key: "@",
      ctrlKey: true,
      altKey: true,
      modifierAltGraph: true,
    });
    await compose("^");
    await tab.keyboard.insertText("^");
    await compose("´");
    await tab.keyboard.insertText("é");
    await compose("teh");
    await tab.keyboard.insertText("the“");
    await tab.enter("");
    assert.equal(await tab.call("listing"), '10 REM a@^ethe"\n');
  });

  test("a pasted structured program runs as a file does, and other text is typed", async () => {
    const tab = await prompt({ permissions: ["clipboard-read", "clipboard-write"] });
    const paste = async (text) => {
      await tab.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await tab.keyboard.press("ControlOrMeta+v");
    };
    await tab.enter('10 PRINT "KEPT";1+1');
    await paste("PRINT 6*7\nRUN\n");
    await tab.shows("KEPT 2");

    await paste("DIM total\nPRINT totl\n");
    await tab.page.getByRole("alert").getByText("Error in line 2").waitFor();
    await tab.running();
    await paste('SUB Greet\n  PRINT "HELLO";2+3\nEND SUB\nGreet\n');
    await holds(tab, "SUB Greet");
    await tab.running();
    await tab.shows("HELLO 5");
    await tab.page.goBack();
    await holds(tab, "KEPT");
  });

  test("a long listing can be pasted", async () => {
    const tab = await prompt({ permissions: ["clipboard-read", "clipboard-write"] });
    const lines = Array.from({ length: 400 }, (_, index) => `${index + 1} T=T+${index + 1}`);
    await tab.page.evaluate(
      (text) => navigator.clipboard.writeText(text),
      `${lines.join("\r\n")}\r\n500 PRINT “SUM”;T\r\n`,
    );
    await tab.keyboard.press("ControlOrMeta+v");
    await tab.enter("RUN");
    await tab.shows("SUM 80200");
  });

  test("INPUT takes a corrected answer", async () => {
    const tab = await prompt();
    await tab.enter('10 INPUT "NAME";N$:PRINT "HI ";N$');
    await tab.enter("RUN");
    await tab.keyboard.type("Adx");
    await tab.keyboard.press("Backspace");
    await tab.enter("a");
    await tab.shows("HI Ada");
  });

  test("an error is explained beside the classic message, until the next run", async () => {
    const tab = await prompt();
    await tab.enter("10 SCORE=1");
    await tab.enter("RUN");
    await tab.shows("Syntax Error in line 10");
    const report = tab.console.getByRole("alert");
    assert.match(await report.innerText(), /Syntax Error in line 10.*column \d+.*10 SCORE=1.*OR/s);

    await tab.enter("10 SC=1");
    await tab.enter("RUN");
    assert.equal(await report.count(), 0);
  });

  test("a warning appears when the program is run", async () => {
    const tab = await prompt();
    await tab.enter("10 SPEED=1:SPACE=2:PRINT SPEED");
    await tab.enter("RUN");
    assert.match(await tab.console.getByRole("alert").innerText(), /SPEED.*SPACE|SPACE.*SPEED/s);
  });

  test("a file in UTF-16 opens and runs, and downloads with the changes made to it", async () => {
    const tab = await prompt();
    const buffer = Buffer.from('\ufeff10 PRINT "OPENED"\r\n', "utf16le");
    await pickFile(tab, "Open…", { name: "mine.bas", buffer });
    await holds(tab, "OPENED");
    await tab.shows("OPENED");
    await tab.enter("20 END");
    const [download] = await Promise.all([
      tab.page.waitForEvent("download"),
      tab.button("Download").click(),
    ]);
    assert.equal(download.suggestedFilename(), "mine.bas");
    assert.equal(await readFile(await download.path(), "utf8"), '10 PRINT "OPENED"\n20 END\n');
  });

  test("a binary file is refused, and the program in memory stays", async () => {
    const tab = await prompt();
    await tab.enter("10 REM MINE");
    const buffer = Buffer.from([137, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13, 1, 2]);
    await pickFile(tab, "Open…", { name: "<b>.png", buffer });
    assert.match(
      await tab.console.getByRole("alert").innerText(),
      /(binary|not text).*<b>\.png|<b>\.png.*(binary|not text)/is,
    );
    await tab.enter("20 REM TOO");
    assert.equal(await tab.call("listing"), "10 REM MINE\n20 REM TOO\n");
  });

  test("a file dropped on a game runs at the prompt", async () => {
    const tab = await play("?game=nova");
    const dataTransfer = await tab.page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(['10 PRINT "DROPPED"'], "drop.bas"));
      return transfer;
    });
    await tab.page.dispatchEvent("header", "drop", { dataTransfer });
    await holds(tab, "DROPPED");
    await tab.shows("DROPPED");
    assert.match(tab.page.url(), /\?game=basic&program=\w+$/);
  });

  test("the original speed slows a delay loop, and keeps the program", async () => {
    const tab = await prompt();
    await tab.enter('10 CLS:FOR I=1 TO 3000:NEXT:PRINT "DONE"');
    await tab.page.getByLabel("Speed").selectOption("original");
    await tab.call("focus");
    await tab.enter("RUN");
    await tab.refresh(15);
    assert.deepEqual(await tab.rows(), []);
    await tab.refresh(20);
    assert.equal((await tab.rows())[0], "DONE");
  });

  test("on a phone a tap is for the keyboard while typing, and Start while a program runs", async () => {
    const tab = await prompt(PHONE);
    const field = tab.page.getByLabel("Type BASIC here");
    await tab.enter("10 GET K:IF K=0 THEN 10");
    await tab.keyboard.type('20 PRINT "KEY"');
    await tab.stroke();
    await tab.refresh(2);
    assert.equal(await field.getAttribute("inputmode"), "text");
    await tab.enter(";K");
    await tab.enter("RUN");
    assert.equal(await field.getAttribute("inputmode"), "none");
    await tab.stroke();
    await tab.shows("KEY 13");
  });
});
