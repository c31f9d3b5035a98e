// The scripts of every page. The server sends them as one file.
import "./forms.js";
import "./install.js";
import "./languages.js";
