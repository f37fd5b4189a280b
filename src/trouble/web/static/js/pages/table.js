import "../features/play/table.js";
