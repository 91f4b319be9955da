// What a server-rendered page may ask for in its markup:
//   <form data-api="POST <url>">    is sent to the API as JSON (forms.js)
//   <section id data-live>          is replaced when the page is refreshed (refresh.js)
//   data-poll                       has the page refreshed every few seconds while it is there
//   <time data-until="…">           counts down, then has the page refreshed (countdowns.js)
//   <time datetime data-local>      is shown in the viewer's time zone (local-times.js)
//   <button data-share="…">         shares or copies its text (share-buttons.js)
//   <game-picker>                   is a list of games that can be searched (game-picker.js)

import "./countdowns.js";
import "./forms.js";
import "./game-picker.js";
import "./refresh.js";
import "./share-buttons.js";
