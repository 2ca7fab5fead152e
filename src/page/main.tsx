import { render } from "preact";
import type { PageData } from "../report/page-data.ts";
import { setLanguageSource } from "../support/language.ts";
import { App } from "./app.tsx";
import "./styles/base.css";
import "./styles/class.css";
import "./styles/student.css";

const data: PageData = JSON.parse(document.getElementById("data")?.textContent ?? "");
setLanguageSource(() => data.lang);
render(<App data={data} />, document.getElementById("app") ?? document.body);
