import { render } from "preact";
import type { PageData } from "../report/page-data.ts";
import { setLanguageSource } from "../support/language.ts";
import { required } from "../support/required.ts";
import { App } from "./app.tsx";
import "./styles/base.css";
import "./styles/class.css";
import "./styles/student.css";

const data: PageData = JSON.parse(
  required(document.getElementById("data")?.textContent, "the page's data"),
);
setLanguageSource(() => data.lang);
render(<App data={data} />, required(document.getElementById("app"), "the #app element"));
