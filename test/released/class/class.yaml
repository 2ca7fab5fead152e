version: 1
submissions: submissions
roster: roster.csv
out: results
due: 2026-07-05 23:59
timezone: America/Sao_Paulo
