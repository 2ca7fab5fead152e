/** Right programs for test/calls.test.ts, each written as oddly as its language allows. */
export const REFERENCE = `import { readFileSync } from "node:fs";
export const ehPrimo = (n: number): boolean => { for (let d = 2; d * d <= n; d++) if (n % d === 0) return false; return n > 1; };
export function media(v: number[]) { return v.reduce((a, b) => a + b) / v.length; }
function fatorial(n: number): number { return n < 2 ? 1 : n * fatorial(n - 1); }
function conceito(n: number) { return n >= 9 ? "A" : "B"; }
function conta(s: string, c: string) { return [...s].filter((x) => x === c).length; }
function ordena(v: number[]) { v.sort((a, b) => a - b); }
function saudacao(n: string) { console.log(\`Olá, \${n}!\`); }
function leSoma(n: number) { return readFileSync(0, "utf8").trim().split("\\n").slice(0, n).reduce((a, b) => a + Number(b), 0); }
function traco(m: number[][]) { return m.reduce((a, r, i) => a + r[i], 0); }
`;

export const RIGHT = {
  "c.c": `#include <stdio.h>
#include <string.h>
static int ehPrimo(int n) { for (int d = 2; d * d <= n; d++) if (n % d == 0) return 0; return n > 1; }
float media(const float v[], int n) { float s = 0; for (int i = 0; i < n; i++) s += v[i]; return s / n; }
unsigned long long fatorial(int n) { return n < 2 ? 1 : n * fatorial(n - 1); }
char conceito(double n) { return n >= 9 ? 'A' : 'B'; }
int conta(char *s, char c) { int k = 0; for (; *s; s++) k += *s == c; return k; }
void ordena(int n, int *v) { for (int i = 0; i < n; i++) for (int j = 0; j < i; j++) if (v[i] < v[j]) { int t = v[i]; v[i] = v[j]; v[j] = t; } }
int saudacao(char nome[50]) { printf("Olá, %s!\\n", nome); return 0; }
int le_soma(int n) { int s = 0, x; while (n--) { printf("Número: "); scanf("%d", &x); s += x; } return s; }
int traco(int n, int m[n][n]) { int s = 0; for (int i = 0; i < n; i++) s += m[i][i]; return s; }
void main() { int n; scanf("%d", &n); printf("%d", naoExiste(n)); }
`,
  "cpp.cpp": `#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;
#define int long long
bool eh_primo(int n) { for (int d = 2; d * d <= n; d++) if (n % d == 0) return 0; return n > 1; }
template <typename T> double media(const vector<T> &v) { double s = 0; for (auto x : v) s += x; return s / v.size(); }
int fatorial(int n) { return n < 2 ? 1 : n * fatorial(n - 1); }
string conceito(double n, bool x = false) { return n >= 9 ? "A" : "B"; }
int conta(const string& s, char c) { return count(s.begin(), s.end(), c); }
void ordena(vector<int> &v) { sort(v.begin(), v.end()); }
void saudacao(string nome) { cout << "Olá, " << nome << "!" << endl; }
int le_soma(int n) { int s = 0, x; while (n--) { cin >> x; s += x; } return s; }
int traco(vector<vector<int>> m) { int s = 0; for (int i = 0; i < m.size(); i++) s += m[i][i]; return s; }
signed main() { for (int i = 0; i < 9; i++) cout << "x"; }
`,
  "java.java": `package a.b;
import java.util.*;
public class Qualquer {
  static Scanner in = new Scanner(System.in);
  static { System.out.println("carregando"); }
  private Qualquer() {}
  private static boolean ehPrimo(long n) { for (int d = 2; d * d <= n; d++) if (n % d == 0) return false; return n > 1; }
  double media(List<Double> v) { double s = 0; for (double x : v) s += x; return s / v.size(); }
  public static long fatorial(int n) { return n < 2 ? 1 : n * fatorial(n - 1); }
  private char conceito(float n) { return n >= 9 ? 'A' : 'B'; }
  private static class Texto { private static int conta(String s, char c) { return (int) s.chars().filter(x -> x == c).count(); } }
  static void ordena(int v[]) { Arrays.sort(v); }
  static void saudacao(String n) { System.out.println("Olá, " + n + "!"); }
  static int leSoma(int n) { int s = 0; while (n-- > 0) s += in.nextInt(); return s; }
  public static void main(String[] a) { in.nextInt(); }
}
class Outra { int traco(int[][] m) { int s = 0; for (int i = 0; i < m.length; i++) s += m[i][i]; return s; } }
`,
  "python.py": `import sys, numpyzz
print("Bem-vindo")
def main():
    print(eh_primo(3))
while True:
    try:
        n = int(input("n: "))
        break
    except:
        print("inválido")
LIMITE = 9
crivo = [True] * 10000
for i in range(2, 100):
    for j in range(i * i, 10000, i): crivo[j] = False
def ehPrimo(n): return n > 1 and crivo[n]
def média(v): return sum(v) / len(v)
média = média([1, 2])
sys.exit(1)
fatorial = lambda n: 1 if n < 2 else n * fatorial(n - 1)
def conceito(n): return "A" if n >= LIMITE else "B"
def conta(s, c): return s.count(c)
def ordena(v): v.sort()
def saudacao(n): print(f"Olá, {n}!")
def le_soma(n): return sum(int(input("Valor: ")) for _ in range(n))
async def traco(m): return sum(m[i][i] for i in range(len(m)))
if __name__ == "__main__":
    LIMITE = 2
    main()
`,
  "common.js": `const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin });
const it = rl[Symbol.asyncIterator]();
console.log(\`menu
function x() {
\`);
for (let i = 0; i < 1e5; i++) { console.log("x"); }
process.exit(1);
const LIMITE = 9, OUTRO = { a: 1 };
const crivo = Array(10000).fill(true);
for (let i = 2; i < 100; i++) for (let j = i * i; j < 10000; j += i) crivo[j] = false;
const eh_primo = n => n > 1 && crivo[n];
exports.media = function (v) { return v.reduce((a, b) => a + b) / v.length; };
const fatorial = (n) => (n < 2 ? 1n : BigInt(n) * fatorial(n - 1));
function conceito(n) { return n >= LIMITE ? "A" : "B"; }
let conta = (s, c) => s.split(c).length - 1
function ordena(v) { v.sort() }
function saudacao(n) { console.log("Olá, " + n + "!") }
async function le_soma(n) { let s = 0; while (n--) s += Number((await it.next()).value); return s; }
module.exports.traco = (m) => m[0][0] + m[1][1];
rl.on("line", (l) => console.log(eh_primo(+l)));
`,
  "module.mjs": `import fs from "node:fs";
import { createInterface as ci } from "node:readline/promises";
const rl = ci({ input: process.stdin, output: process.stdout });
const n = await rl.question("n? ");
console.log(n);
export default function ehPrimo(n) { for (let d = 2; d * d <= n; d++) if (n % d === 0) return false; return n > 1; }
export const media = async (v) => v.reduce((a, b) => a + b) / v.length;
const f = (n) => (n < 2 ? 1 : n * f(n - 1));
export { f as fatorial };
export function conceito(n) { return n >= 9 ? "A" : "B"; }
export let conta = (s, c) => s.split(c).length - 1
function ordena(v) { v.sort() }
function saudacao(n) { process.stdout.write("Olá, " + n + "!\\n") }
function le_soma(n) { return fs.readFileSync(0, "utf8").trim().split("\\n").map(Number).reduce((a, b) => a + b); }
const traco = (m) => m[0][0] + m[1][1];
`,
};
