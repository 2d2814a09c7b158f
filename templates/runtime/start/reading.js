// Starts what the reading version has beyond any page that scrolls.

player.scan(document);
for (const part of [announce, quiz, formulas]) part.start();

window.regfig = { player, refresh: quiz.scan };
