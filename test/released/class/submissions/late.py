def ask():
    print("1 - Depositar\n2 - Sacar\n0 - Sair")
    return int(input("Opção: "))


moves = []
for option in iter(ask, 0):
    value = int(input("Valor: "))
    moves.append(value if option == 1 else -value)
    print(f"Saldo: {sum(moves)}")
