balance = 0
while True:
    print("1 - Depositar")
    print("2 - Sacar")
    print("0 - Sair")
    choice = input("Opção: ")
    if choice == "0":
        break
    amount = int(input("Valor: "))
    balance += amount if choice == "1" else -amount
    print("Saldo:", balance)
