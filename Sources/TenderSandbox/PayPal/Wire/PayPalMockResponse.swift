import TenderCore

extension PayPal.Refusal {
    private static let mockableOperations: Set<PayPal.Operation> = [
        .createOrder, .getOrder, .patchOrder, .authorizeOrder, .captureOrder, .getAuthorization,
        .captureAuthorization, .void, .getCapture, .refund, .getRefund,
    ]

    private static let mockableCodes: [(status: Int, codes: String)] = [
        (400, "INVALID_PARAMETER_VALUE INVALID_PARAMETER_SYNTAX INVALID_STRING_LENGTH MISSING_REQUIRED_PARAMETER"),
        (403, "PERMISSION_DENIED"),
        (404, "INVALID_RESOURCE_ID"),
        (409, "PREVIOUS_REQUEST_IN_PROGRESS"),
        (500, "INTERNAL_SERVER_ERROR"),
        (
            422,
            """
            AGREEMENT_ALREADY_CANCELLED AMOUNT_MISMATCH AUTHORIZATION_ALREADY_CAPTURED AUTHORIZATION_DENIED
            AUTHORIZATION_EXPIRED AUTHORIZATION_VOIDED AUTH_CAPTURE_CURRENCY_MISMATCH AUTH_CAPTURE_NOT_ENABLED
            CANNOT_BE_VOIDED CAPTURE_FULLY_REFUNDED COMPLIANCE_VIOLATION DOMESTIC_TRANSACTION_REQUIRED
            DUPLICATE_INVOICE_ID INSTRUMENT_DECLINED MAX_CAPTURE_AMOUNT_EXCEEDED MAX_CAPTURE_COUNT_EXCEEDED
            MAX_NUMBER_OF_PAYMENT_ATTEMPTS_EXCEEDED MAX_NUMBER_OF_REFUNDS_EXCEEDED ORDER_ALREADY_AUTHORIZED
            ORDER_ALREADY_CAPTURED ORDER_ALREADY_COMPLETED ORDER_COMPLETION_IN_PROGRESS ORDER_EXPIRED
            ORDER_NOT_APPROVED PARTIAL_REFUND_NOT_ALLOWED PAYEE_ACCOUNT_INVALID PAYEE_ACCOUNT_LOCKED_OR_CLOSED
            PAYEE_ACCOUNT_RESTRICTED PAYEE_BLOCKED_TRANSACTION PAYER_ACCOUNT_LOCKED_OR_CLOSED
            PAYER_ACCOUNT_RESTRICTED PAYER_ACTION_REQUIRED PAYER_CANNOT_PAY PENDING_CAPTURE PREVIOUSLY_CAPTURED
            PREVIOUSLY_VOIDED REDIRECT_PAYER_FOR_ALTERNATE_FUNDING REFUND_AMOUNT_EXCEEDED
            REFUND_FAILED_INSUFFICIENT_FUNDS REFUND_NOT_ALLOWED REFUND_NOT_PERMITTED_DUE_TO_CHARGEBACK
            REFUND_TIME_LIMIT_EXCEEDED TRANSACTION_BLOCKED_BY_PAYEE TRANSACTION_DISPUTED TRANSACTION_LIMIT_EXCEEDED
            TRANSACTION_RECEIVING_LIMIT_EXCEEDED TRANSACTION_REFUSED
            """
        ),
    ]

    /// The error that a `PayPal-Mock-Response` header asks for. As at PayPal, an unknown code is ignored.
    init?(mockedFor call: PayPal.Call) {
        guard Self.mockableOperations.contains(call.operation),
            let header = call.request.headers["PayPal-Mock-Response"],
            let code = (try? JSON(parsing: Data(header.utf8)))?["mock_application_codes"].string,
            let row = Self.mockableCodes.first(where: {
                $0.codes.split(whereSeparator: \.isWhitespace).contains(code[...])
            })
        else { return nil }
        self.init(
            status: row.status, issue: row.status == 500 ? nil : code,
            description: "The PayPal-Mock-Response header asked for this error.")
    }
}
