// An app imports one module.
@_exported import TenderCore
